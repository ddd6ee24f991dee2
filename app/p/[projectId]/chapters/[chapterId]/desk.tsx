import type { ReactNode } from "react";
import { ChapterWorkbench } from "@/components/claims/chapter-workbench";
import { startingTask } from "@/components/workbench/next-task";
import { getChapterCard, getChapterQueue } from "@/lib/features/chapters/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

/** The lead's workbench and the expert's differ only in the tasks that they list. */
export async function Desk({
  desk,
  params,
  searchParams,
}: ProjectPageProps<"chapterId"> & { desk: "lead" | "expert" }): Promise<ReactNode> {
  const { projectId, chapterId } = await params;
  const start = await searchParams;
  const queue = await load(getChapterQueue, { projectId, chapterId, desk, taskId: start.task });
  const taskId = startingTask(queue, start);
  const card = taskId ? await load(getChapterCard, { projectId, taskId }) : null;
  return <ChapterWorkbench chapterId={chapterId} desk={desk} queue={queue} card={card} />;
}
