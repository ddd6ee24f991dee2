import type { Queue, QueueItem } from "@/lib/features/tasks/queue";

function isOpen({ standing }: QueueItem): boolean {
  return standing === "open";
}

/** The first open task after this one, going round to the top. Null when none is left. */
export function nextOpenTask({ items }: Queue, afterId: string | null): string | null {
  const at = items.findIndex(({ taskId }) => taskId === afterId);
  const others = [...items.slice(at + 1), ...items.slice(0, Math.max(at, 0))];
  return others.find(isOpen)?.taskId ?? null;
}

export function neighbourOf({ items }: Queue, id: string | null, step: 1 | -1): string | null {
  const at = items.findIndex(({ taskId }) => taskId === id);
  if (at < 0) return items.at(step === 1 ? 0 : -1)?.taskId ?? null;
  return items[at + step]?.taskId ?? null;
}

/** Where a link into the workbench leads. A task that has gone since leads to the next best. */
export function startingTask(
  queue: Queue,
  start: { task?: string; kinds?: string },
): string | null {
  const kinds = start.kinds?.split(",") ?? [];
  const ofKind = queue.items.filter(({ kind }) => kinds.includes(kind));
  const item =
    queue.items.find(({ taskId }) => taskId === start.task) ??
    ofKind.find(isOpen) ??
    ofKind.find(({ standing }) => standing !== "done") ??
    queue.items.find(isOpen) ??
    queue.items.find(({ standing }) => standing === "skipped");
  return item?.taskId ?? null;
}
