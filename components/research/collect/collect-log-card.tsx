import type { ReactNode } from "react";
import { FilterLinks } from "@/components/sources/filter-links";
import { Card, Empty } from "@/components/ui/card";
import { Pager } from "@/components/ui/table";
import { withQuery, type ProjectPaths } from "@/lib/features/projects/paths";
import type { CollectLog } from "@/lib/features/research/collect/collect-log";
import { collectedInWords } from "@/lib/features/research/collect/tally-words";
import { AdmitFetched } from "./admit-fetched";
import { StepItem } from "./step-item";

interface CollectLogCardProps {
  /** From `getCollectLog`, given the address's `page` and `show`. */
  log: CollectLog;
  paths: ProjectPaths;
  /** The page that shows it, and what else that page's address must keep. */
  path: string;
  query?: Record<string, string | undefined>;
}

export function CollectLogCard({ log, paths, path, query }: CollectLogCardProps): ReactNode {
  const { rows, tally, steps, show } = log;
  const problems = tally.failed + tally.skipped;
  const filters = [
    { name: "Every step", count: steps, value: undefined },
    { name: "Failed or left out", count: problems, value: "problems" },
  ].map(({ name, count, value }) => ({
    name,
    count,
    href: withQuery(path, { ...query, show: value }),
    isCurrent: value === show,
  }));
  const candidates = rows.flatMap(({ version }) =>
    version?.standing === "candidate" ? version.id : [],
  );
  return (
    <>
      <AdmitFetched versionIds={[...new Set(candidates)]} />
      <Card title="What was fetched" aside={collectedInWords(tally)}>
        {problems > 0 && problems < steps && (
          <div className="border-line border-b px-2.5 py-2">
            <FilterLinks label="Steps" filters={filters} />
          </div>
        )}
        {rows.length === 0 && (
          <Empty title="Nothing to list here">
            Each search and each page that a run fetches is listed here, with the reason for it.
          </Empty>
        )}
        <ol className="divide-line divide-y">
          {rows.map((step) => (
            <StepItem key={step.id} step={step} paths={paths} />
          ))}
        </ol>
        <Pager page={log} path={path} query={{ ...query, show }} />
      </Card>
    </>
  );
}
