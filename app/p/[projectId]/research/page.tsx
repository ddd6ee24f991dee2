import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResearchPage } from "@/components/research/research-page";
import { pathsOf } from "@/lib/features/projects/paths";
import { listRuns } from "@/lib/features/runs/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Research" };

export default async function Research(props: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  const { page } = await props.searchParams;
  const runs = await load(listRuns, { projectId, page });
  return <ResearchPage runs={runs} paths={pathsOf(projectId)} />;
}
