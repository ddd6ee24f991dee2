import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BatchWorkbench } from "@/components/quotes/batch-workbench";
import { startingTask } from "@/components/workbench/next-task";
import { getBatchQueue, getQuoteCard } from "@/lib/features/batches/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Review a batch" };

export default async function BatchReview({
  params,
  searchParams,
}: ProjectPageProps<"batchId">): Promise<ReactNode> {
  const { projectId, batchId } = await params;
  const start = await searchParams;
  const queue = await load(getBatchQueue, { projectId, batchId, taskId: start.task });
  const taskId = startingTask(queue, start);
  const card = taskId ? await load(getQuoteCard, { projectId, taskId }) : null;
  return <BatchWorkbench batchId={batchId} queue={queue} card={card} />;
}
