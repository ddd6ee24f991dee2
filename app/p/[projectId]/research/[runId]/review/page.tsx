import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { startingTask } from "@/components/workbench/next-task";
import { pathsOf } from "@/lib/features/projects/paths";
import { getRunQueue } from "@/lib/features/research/use-cases";
import { getRun } from "@/lib/features/runs/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";
import { BENCHES } from "./benches";

export const metadata: Metadata = { title: "Review findings" };

export default async function RunReview(props: ProjectPageProps<"runId">): Promise<ReactNode> {
  const { projectId, runId } = await props.params;
  const { task } = await props.searchParams;
  const showBench = BENCHES[(await load(getRun, { projectId, runId })).kind];
  const queue = await load(getRunQueue, { projectId, runId, task });
  const taskId = startingTask(queue, { task }) ?? queue.items[0]?.taskId;
  if (!showBench || !taskId) redirect(pathsOf(projectId).run(runId));
  return showBench({ runId, queue }, { projectId, taskId });
}
