import type { ReactNode } from "react";
import { RunPage, type RunPageProps } from "@/components/runs/run-page";
import { FilterLinks, type Filter } from "@/components/sources/filter-links";
import { Card, Empty, SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Badge, Notice } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { withQuery } from "@/lib/features/projects/paths";
import {
  TYPE_WORDS,
  type AttributionFinding,
} from "@/lib/features/research/attribution/attribution-finding";
import type { AttributionView } from "@/lib/features/research/attribution/get-attribution";
import { FINDING_STATUSES, type FindingStatus } from "@/lib/features/research/findings/finding";
import { FindingBadge } from "../finding-badge";
import { ResultActions } from "../result-actions";
import { ClaimWords, speakerOf } from "./claim-words";
import { Layer1Form } from "./layer-1-form";

type ResultsProps = RunPageProps & { view: AttributionView };

const FILTER_NAMES: Record<FindingStatus, string> = {
  waiting: "To review",
  accepted: "Passed on",
  dropped: "Dropped",
};

function Row({ finding, href }: { finding: AttributionFinding; href: string }): ReactNode {
  const checked = "claim" in finding.body ? finding.body : null;
  const { claim, check } = checked ?? {};
  return (
    <li className="space-y-1 px-4.5 py-3.5">
      <div className="flex flex-wrap items-center gap-2">
        <Link
          href={href}
          dir="auto"
          className="min-w-0 flex-1 basis-40 py-0.5 font-semibold hover:underline"
        >
          {claim ? speakerOf(claim) : "Output of the model that could not be verified"}
        </Link>
        {check?.status === "fail" && <Badge tone="bad">Not in the record</Badge>}
        {check?.status === "pass" && <Badge tone="good">In the record</Badge>}
        <FindingBadge finding={finding} />
      </div>
      {claim && (
        <>
          <p className="text-[1.05rem] leading-relaxed">
            <ClaimWords claim={claim} />
          </p>
          <p className="text-muted text-xs">
            {TYPE_WORDS[claim.type]}
            {claim.wordedBy === "model" && ", in the model’s words"} · {claim.location}
          </p>
        </>
      )}
    </li>
  );
}

function Side({ run, paths, view: { source, record } }: ResultsProps): ReactNode {
  const link = ({ sourceId = "", label = "" }): ReactNode => (
    <Link href={paths.source(sourceId)} className="link">
      {label}
    </Link>
  );
  return (
    <>
      <SideCard title="Direct quotes">
        Each is the text of {link(source)} itself.{" "}
        {record ? (
          <>Each also went through the quote check against {link(record)}.</>
        ) : (
          "To learn whether the speaker said it, start again with a transcript to check against."
        )}
      </SideCard>
      <SideCard title="Paraphrases">
        <Layer1Form runId={run.id}>
          <p>
            Those that are passed on can be screened in Layer 1, as claims that cite{" "}
            {(record ?? source).label}.
          </p>
        </Layer1Form>
      </SideCard>
    </>
  );
}

export function AttributionResults(props: ResultsProps): ReactNode {
  const { run, paths, view } = props;
  const { counts, findings, notices, status } = view;
  const path = paths.run(run.id);
  const total = counts.waiting + counts.accepted + counts.dropped;
  const filters = FINDING_STATUSES.map((name): Filter => {
    const href = withQuery(path, { status: name });
    return { name: FILTER_NAMES[name], count: counts[name], href, isCurrent: status === name };
  });
  const all = { name: "All", count: total, href: path, isCurrent: status === null };
  const work = { runId: run.id, paths, total, waiting: counts.waiting };
  return (
    <RunPage
      run={run}
      paths={paths}
      actions={<ResultActions {...work} download="exportAttribution" />}
      side={<Side {...props} />}
    >
      {notices.length > 0 && <Notice tone="unknown">{notices.join(" ")}</Notice>}
      <Card title="Claims" aside={<FilterLinks label="Show" filters={[all, ...filters]} />}>
        {findings.total === 0 && (
          <Empty title="Nothing here">
            {total === 0
              ? "Nobody is quoted or reported in this source."
              : "Choose All to see the rest."}
          </Empty>
        )}
        <ol className="divide-line divide-y">
          {findings.rows.map((finding) => (
            <Row
              key={finding.id}
              finding={finding}
              href={paths.runReview(run.id, { task: finding.taskId })}
            />
          ))}
        </ol>
        <Pager page={findings} path={path} query={{ status: status ?? undefined }} />
      </Card>
    </RunPage>
  );
}
