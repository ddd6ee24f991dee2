import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CollectLogCard } from "@/components/research/collect/collect-log-card";
import { RunPage } from "@/components/runs/run-page";
import { pathsOf } from "@/lib/features/projects/paths";
import { getCollectLog } from "@/lib/features/research/use-cases";
import { getRun } from "@/lib/features/runs/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";
import { RESULTS } from "./results";

export const metadata: Metadata = { title: "Run" };

export default async function Run(props: ProjectPageProps<"runId">): Promise<ReactNode> {
  const { projectId, runId } = await props.params;
  const run = await load(getRun, { projectId, runId });
  const page = { run, paths: pathsOf(projectId) };
  const showResults = run.state === "done" ? RESULTS[run.kind] : undefined;
  const query = { ...(await props.searchParams), projectId, runId };
  if (showResults) return showResults(page, query);

  const log = await load(getCollectLog, query);
  return (
    <RunPage {...page}>
      {log.steps > 0 && (
        <CollectLogCard log={log} paths={page.paths} path={page.paths.run(runId)} />
      )}
    </RunPage>
  );
}
