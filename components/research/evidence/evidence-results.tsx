import type { ReactNode } from "react";
import { RunPage, type RunPageProps } from "@/components/runs/run-page";
import { Card, Empty, SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Badge, Notice, StatusIcon, type Tone } from "@/components/ui/status";
import { isInSet, type EvidenceFinding } from "@/lib/features/research/evidence/evidence-finding";
import type { EvidenceSetView } from "@/lib/features/research/evidence/get-evidence-set";
import type { EvidenceSet, Verdict } from "@/lib/pipelines/evidence/evidence-set";
import { capitalised } from "@/lib/text/capitalised";
import { plural } from "@/lib/text/plural";
import { FindingBadge } from "../finding-badge";
import { ResultActions } from "../result-actions";
import { AttachCard } from "./attach-card";
import { rowsAbout } from "./quote-rows";

type ResultsProps = RunPageProps & { view: EvidenceSetView };

const VERDICT_TONES: Record<Verdict, Tone> = {
  sufficient: "good",
  partial: "warn",
  insufficient: "bad",
};

const JUDGES: Record<EvidenceSet["method"], string> = {
  model: "It rests on the model’s reading",
  outside: "It rests on the uploaded output",
  words: "It rests on shared words alone",
};

function Quotes(props: ResultsProps & { findings: EvidenceFinding[] }): ReactNode {
  const { run, paths, view, findings } = props;
  return (
    <ol className="divide-line divide-y">
      {findings.map((finding) => {
        const { label, taskId: task, source, body } = finding;
        const rows = rowsAbout(body, view.set.method !== "words");
        return (
          <li key={label} className="space-y-1.5 px-4.5 py-3.5">
            <p dir="auto" className="font-serif text-[1.05rem] leading-relaxed">
              “{body.quote.text}”
            </p>
            <div className="flex flex-wrap items-center justify-between gap-2 text-xs">
              <Link href={paths.runReview(run.id, { task })} className="link py-1">
                {label} · {source.label} · {body.quote.location}
              </Link>
              <FindingBadge finding={finding} word="Kept" />
            </div>
            {rows.map(({ tone, name, message }) => (
              <p key={message} className="text-muted flex gap-1.5 text-xs">
                <StatusIcon tone={tone} className="mt-0.5" /> {name}: {message}
              </p>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

function Coverage({ view: { set, isChanged } }: ResultsProps): ReactNode {
  const { verdict, covered, missing } = set.coverage;
  const aspects = [
    ...covered.map((aspect) => ({ aspect, tone: "good", label: "Covered" }) as const),
    ...missing.map((aspect) => ({ aspect, tone: "bad", label: "Missing" }) as const),
  ];
  return (
    <SideCard title="Coverage">
      <Badge tone={VERDICT_TONES[verdict]}>{capitalised(verdict)}</Badge>
      <ul className="my-2 space-y-1">
        {aspects.map(({ aspect, tone, label }, index) => (
          <li key={index} className="flex gap-2">
            <StatusIcon tone={tone} label={label} className="mt-[3px]" /> <bdi>{aspect}</bdi>
          </li>
        ))}
      </ul>
      <p className="text-muted text-xs">
        {JUDGES[set.method]}
        {isChanged && ", from before people changed the set"}. Of{" "}
        {plural(set.log.inputQuotes, "passage")} weighed, {set.summary.found} relevant and{" "}
        {set.summary.afterDeduplication} distinct.
      </p>
    </SideCard>
  );
}

function Ungrounded({ set }: { set: EvidenceSet }): ReactNode {
  const failures = set.log.groundingFailures;
  if (failures.length === 0) return null;
  return (
    <Card>
      <details className="px-4.5 py-3">
        <summary className="font-semibold">
          Dropped: {plural(failures.length, "passage")} that the model gave and we could not find
        </summary>
        <ul className="mt-2 space-y-2">
          {failures.map(({ modelText, reason }, index) => (
            <li key={index}>
              <del dir="auto">{modelText}</del>
              <p className="text-muted text-xs">{reason}</p>
            </li>
          ))}
        </ul>
      </details>
    </Card>
  );
}

export function EvidenceResults(props: ResultsProps): ReactNode {
  const { run, paths, view } = props;
  const { set, findings } = view;
  const kept = findings.filter(isInSet);
  const leftOut = findings.filter((finding) => !isInSet(finding));
  const waiting = findings.filter(({ status }) => status === "waiting").length;
  const reasons = set.reviewReasons.filter(({ code }) => code !== "warned");
  const remarks = [...set.warnings, ...(waiting > 0 ? reasons : [])];
  const counts = { total: findings.length, waiting };
  return (
    <RunPage
      run={run}
      paths={paths}
      actions={
        <ResultActions runId={run.id} paths={paths} download="exportEvidenceSet" {...counts} />
      }
      side={
        <>
          <AttachCard runId={run.id} view={view} />
          <Coverage {...props} />
        </>
      }
    >
      {remarks.length > 0 && (
        <Notice tone="warn" title={waiting > 0 ? "A person must review this set" : undefined}>
          {remarks.map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </Notice>
      )}
      <Card title="The set" aside={plural(kept.length, "quote")}>
        {kept.length === 0 ? (
          <Empty title="No quote is in the set">
            The admitted sources may not say this. Try other words, a lower least relevance, or more
            sources.
          </Empty>
        ) : (
          <Quotes {...props} findings={kept} />
        )}
      </Card>
      {leftOut.length > 0 && (
        <Card title="Not in the set" aside={plural(leftOut.length, "quote")}>
          <Quotes {...props} findings={leftOut} />
        </Card>
      )}
      <Ungrounded set={set} />
    </RunPage>
  );
}
