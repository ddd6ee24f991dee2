import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ChapterWorkbench } from "@/components/claims/chapter-workbench";
import { startingTask } from "@/components/workbench/next-task";
import { getChapterQueue, getClaimCard } from "@/lib/features/chapters/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Review a chapter" };

export default async function ChapterReview({
  params,
  searchParams,
}: ProjectPageProps<"chapterId">): Promise<ReactNode> {
  const { projectId, chapterId } = await params;
  const queue = await load(getChapterQueue, { projectId, chapterId });
  const taskId = startingTask(queue, await searchParams);
  const card = taskId ? await load(getClaimCard, { projectId, taskId }) : null;
  return <ChapterWorkbench chapterId={chapterId} queue={queue} card={card} />;
}
