import type { ReactNode } from "react";
import { RunTable } from "@/components/runs/run-table";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/table";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { RunRow } from "@/lib/features/runs/run";
import type { Page as PageOf } from "@/lib/platform/paging";
import { MethodCards } from "./method-cards";

interface ResearchPageProps {
  runs: PageOf<RunRow>;
  paths: ProjectPaths;
}

export function ResearchPage({ runs, paths }: ResearchPageProps): ReactNode {
  return (
    <Page
      title="Research"
      summary="Ask a question of the sources. Every quote in an answer has been found in its source."
    >
      <MethodCards />
      <Card title="Runs">
        {runs.total === 0 ? (
          <Empty title="No runs yet">Each run is kept here with what it found.</Empty>
        ) : (
          <RunTable runs={runs.rows} paths={paths} />
        )}
        <Pager page={runs} path={paths.research} />
      </Card>
    </Page>
  );
}
