import type { ReactNode } from "react";
import { RunPage, type RunPageProps } from "@/components/runs/run-page";
import { FilterLinks, type Filter } from "@/components/sources/filter-links";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty, SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { withQuery } from "@/lib/features/projects/paths";
import type { CollectLog } from "@/lib/features/research/collect/collect-log";
import { collectedInWords } from "@/lib/features/research/collect/tally-words";
import type { RelationsView } from "@/lib/features/research/relations/get-relations";
import { STATUS_WORDS } from "@/lib/features/research/relations/relation-finding";
import { CAVEAT, STATUSES } from "@/lib/pipelines/relations/candidate";
import { REASONS } from "@/lib/pipelines/relations/reasons";
import { plural } from "@/lib/text/plural";
import { CollectLogCard } from "../collect/collect-log-card";
import { ResultActions } from "../result-actions";
import { FunnelCard } from "./funnel-card";
import { RelationshipRow } from "./relationship-row";
import { ThresholdsCard } from "./thresholds-card";

interface ResultsProps extends RunPageProps {
  view: RelationsView;
  log: CollectLog;
  /** In place of the relationships. */
  showsLog: boolean;
}

const MOST_NOTICES = 5;
const FETCHED = { part: "fetched" };

const EXPORTS = {
  "Accepted only, for Excel": { format: "xlsx", only: "accepted" },
  "Accepted only, as CSV": { format: "csv", only: "accepted" },
  "Everything, for Excel": { format: "xlsx" },
  "Everything, as CSV": { format: "csv" },
  "Everything, as JSON": { format: "json" },
};

function filtersOf(
  { counts, status, reason, relationships }: RelationsView,
  path: string,
): Filter[] {
  const total = counts.accepted + counts.review + counts.rejected;
  const filters = [
    { name: "All", count: total, href: path, isCurrent: status === null && reason === null },
    ...STATUSES.map((each) => ({
      name: STATUS_WORDS[each],
      count: counts[each],
      href: withQuery(path, { status: each }),
      isCurrent: status === each && reason === null,
    })),
  ];
  if (reason === null) return filters;
  const href = withQuery(path, { reason });
  return [
    ...filters,
    { name: REASONS[reason].label, count: relationships.total, href, isCurrent: true },
  ];
}

function Relationships({ run, paths, view }: ResultsProps): ReactNode {
  const { relationships, funnel, spec, pagesRead, status, reason } = view;
  const path = paths.run(run.id);
  return (
    <Card
      title="Relationships"
      aside={<FilterLinks label="Show" filters={filtersOf(view, path)} />}
    >
      {relationships.total === 0 && (
        <Empty title="Nothing here">
          {funnel[0]?.entered === 0
            ? `The model proposed nothing from ${plural(pagesRead, "page")}. Try other pages, or other words for the relation.`
            : "Choose All to see the rest."}
        </Empty>
      )}
      <ol className="divide-line divide-y">
        {relationships.rows.map((relationship) => (
          <RelationshipRow
            key={relationship.key}
            relationship={relationship}
            relation={spec.relation}
            hrefOf={(task) => paths.runReview(run.id, { task })}
          />
        ))}
      </ol>
      <Pager
        page={relationships}
        path={path}
        query={{ status: status ?? undefined, reason: reason ?? undefined }}
      />
    </Card>
  );
}

export function RelationsResults(props: ResultsProps): ReactNode {
  const { run, paths, view, log, showsLog } = props;
  const { funnel, thresholds, spec, notices, pagesRead, candidatesFile, findings, waiting } = view;
  const path = paths.run(run.id);
  const actions = (
    <>
      <ButtonLink href={paths.newRun("relations", { run: run.id })}>
        Adjust and run again
      </ButtonLink>
      <ResultActions
        runId={run.id}
        paths={paths}
        download="exportRelations"
        exports={EXPORTS}
        total={findings}
        waiting={waiting}
      />
    </>
  );
  const side = (
    <>
      <FunnelCard funnel={funnel} path={path} />
      {run.modelName !== null && <ThresholdsCard rows={thresholds} votes={spec.votes} />}
      {log.steps > 0 && (
        <SideCard title="From the web">
          <p>{collectedInWords(log.tally)}.</p>
          <Link
            href={showsLog ? path : withQuery(path, FETCHED)}
            className="link mt-2 inline-block"
          >
            {showsLog ? "Back to the relationships" : "See what was fetched"}
          </Link>
        </SideCard>
      )}
    </>
  );
  const origin =
    candidatesFile === null ? "From" : `The candidates in ${candidatesFile}, checked against`;
  return (
    <RunPage run={run} paths={paths} actions={actions} side={side}>
      <Notice tone="open">
        {origin} {plural(pagesRead, "page")}. {CAVEAT}
      </Notice>
      {notices.length > 0 && (
        <Notice tone="warn" title="Not everything was read">
          <ul>
            {notices.slice(0, MOST_NOTICES).map((notice) => (
              <li key={notice}>{notice}</li>
            ))}
          </ul>
          {notices.length > MOST_NOTICES && <p>The JSON export lists all {notices.length}.</p>}
        </Notice>
      )}
      {showsLog ? (
        <CollectLogCard log={log} paths={paths} path={path} query={FETCHED} />
      ) : (
        <Relationships {...props} />
      )}
    </RunPage>
  );
}
