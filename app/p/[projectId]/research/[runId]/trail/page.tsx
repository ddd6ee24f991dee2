import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TrailPage } from "@/components/runs/trail-page";
import { pathsOf } from "@/lib/features/projects/paths";
import { getRun, getTrail } from "@/lib/features/runs/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Calls to the model" };

export default async function Trail(props: ProjectPageProps<"runId">): Promise<ReactNode> {
  const { projectId, runId } = await props.params;
  const { page } = await props.searchParams;
  const run = await load(getRun, { projectId, runId });
  const calls = await load(getTrail, { projectId, runId, page });
  return <TrailPage run={run} calls={calls} paths={pathsOf(projectId)} />;
}
