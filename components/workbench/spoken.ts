// What a screen reader is told, where others see a badge or a row of the queue change.
import { TASK_KINDS } from "@/lib/features/tasks/kinds";
import type { Queue } from "@/lib/features/tasks/queue";
import { describeCounts } from "./queue-list";

/** What the checks or a colleague found, and the words that it is about. */
export function describeTask({ items }: Queue, taskId: string | null): string {
  const item = items.find((each) => each.taskId === taskId);
  return item ? `${TASK_KINDS[item.kind].heading}: ${item.caption}. ${item.title}` : "";
}

/** Empty until the queue knows the verdict. The counts make two like verdicts differ, or one would go unread. */
export function describeDecision({ items, counts }: Queue, taskId: string | null): string {
  const item = items.find((each) => each.taskId === taskId);
  return item?.verdict ? `${item.caption}. ${describeCounts(counts)}.` : "";
}
