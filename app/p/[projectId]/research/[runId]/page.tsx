import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RunPage } from "@/components/runs/run-page";
import { pathsOf } from "@/lib/features/projects/paths";
import { getRun } from "@/lib/features/runs/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";
import { RESULTS } from "./results";

export const metadata: Metadata = { title: "Run" };

export default async function Run(props: ProjectPageProps<"runId">): Promise<ReactNode> {
  const { projectId, runId } = await props.params;
  const run = await load(getRun, { projectId, runId });
  const page = { run, paths: pathsOf(projectId) };
  const showResults = run.state === "done" ? RESULTS[run.kind] : undefined;
  if (!showResults) return <RunPage {...page} />;
  return showResults(page, { ...(await props.searchParams), projectId, runId });
}
