"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { afterPaint, doAfterPaint } from "@/components/ui/after-paint";
import { toCallError, type CallError } from "@/components/ui/call";
import type { BatchMark } from "@/lib/features/tasks/batch-mark";
import type { Queue, QueueItem } from "@/lib/features/tasks/queue";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import type { Verdict } from "@/lib/platform/generated/enums";
import type { BenchStart, Desk, TaskCard } from "./desk";
import { neighbourOf, nextOpenTask } from "./next-task";
import { useTaskInAddress } from "./use-task-in-address";

export interface Position<Card> {
  queue: Queue;
  /** Null at the end of the queue. */
  taskId: string | null;
  /** The last card that loaded. It stays in view while the next one is on its way. */
  card: Card | null;
  isLoading: boolean;
  loadError: CallError | null;
  /** Shows a task at once if its card is known, and reads it again either way. */
  show: (taskId: string | null) => Promise<Card | null>;
  /** The same, except that a card which was read a moment ago is not read again. */
  showNext: (taskId: string) => void;
  reloadQueue: () => Promise<Queue | null>;
  /** Takes a task that was just decided out of the running, ahead of the server's next list. */
  markDecided: (taskId: string, verdict?: Verdict) => void;
  /** Takes in what colleagues have done. Resolves to whether it could, and never reports a failure. */
  catchUp: () => Promise<boolean>;
}

/** Less than the pause between two looks at what colleagues have done. */
const FRESH_MS = 3000;

/** A mark misses what happens outside the batch, such as a colleague leaving the project. */
const MARK_TRUSTED_MS = 30_000;

function asDecided(item: QueueItem, verdict?: Verdict): QueueItem {
  if (!verdict) return { ...item, standing: "done" };
  const caption = `${item.caption} · ${VERDICTS[verdict].outcome}`;
  return { ...item, standing: "done", verdict, caption };
}

/** Otherwise a key that is already on its way would decide something that nobody has read. */
function asksTheSame({ task: one }: TaskCard, { task: other }: TaskCard): boolean {
  return (["id", "fingerprint", "state", "obstacle"] as const).every(
    (name) => one[name] === other[name],
  );
}

/** Which task the workbench is on, with the cards around it kept ready. */
export function usePosition<Card extends TaskCard>(
  desk: Desk<Card>,
  start: BenchStart<Card>,
): Position<Card> {
  const [queue, setQueue] = useState(start.queue);
  const [taskId, setTaskId] = useState(start.card?.task.id ?? null);
  const [card, setCard] = useState(start.card);
  const [loadError, setLoadError] = useState<CallError | null>(null);
  const ready = useRef(new Map<string, { card: Card; readAt: number }>());
  // Answers can arrive out of order. Only the one to the latest request counts.
  const latest = useRef({ card: 0, queue: 0 });

  const caughtUp = useRef<BatchMark & { at: number }>(undefined);

  function turnTo(id: string | null): number {
    setTaskId(id);
    setLoadError(null);
    const known = id && ready.current.get(id);
    if (known) setCard(known.card);
    return (latest.current.card += 1);
  }

  function showNext(id: string): void {
    const readAt = ready.current.get(id)?.readAt ?? 0;
    if (Date.now() - readAt < FRESH_MS) turnTo(id);
    else void show(id);
  }

  async function show(id: string | null): Promise<Card | null> {
    const request = turnTo(id);
    if (!id) return null;
    if (ready.current.has(id)) await afterPaint();
    try {
      const fresh = await desk.loadCard(id);
      if (request !== latest.current.card) return null;
      ready.current.set(id, { card: fresh, readAt: Date.now() });
      setCard(fresh);
      return fresh;
    } catch (error) {
      if (request === latest.current.card) setLoadError(toCallError(error));
      return null;
    }
  }

  async function reloadQueue(): Promise<Queue | null> {
    const request = (latest.current.queue += 1);
    try {
      const fresh = await desk.loadQueue();
      if (request === latest.current.queue) setQueue(fresh);
      return fresh;
    } catch (error) {
      setLoadError(toCallError(error));
      return null;
    }
  }

  function stillStands(mark: BatchMark | undefined): boolean {
    const last = caughtUp.current;
    if (!mark || !last || Date.now() - last.at > MARK_TRUSTED_MS) return false;
    return mark.events === last.events && mark.leases === last.leases;
  }

  async function catchUp(): Promise<boolean> {
    const before = { ...latest.current };
    const mark = await desk.loadMark?.().catch(() => undefined);
    if (stillStands(mark)) return true;
    const freshQueue = await desk.loadQueue().catch(() => null);
    const inView = freshQueue?.items.find((item) => item.taskId === taskId);
    const fresh = inView && (await desk.loadCard(inView.taskId).catch(() => null));
    const hasMoved = before.card !== latest.current.card || before.queue !== latest.current.queue;
    if (!freshQueue || hasMoved) return false;
    caughtUp.current = mark && { ...mark, at: Date.now() };
    setQueue(freshQueue);
    // Only its history is taken, so the source stays where the reader has scrolled it.
    setCard((shown) =>
      shown && fresh && asksTheSame(shown, fresh) ? { ...shown, task: fresh.task } : shown,
    );
    return true;
  }

  function markDecided(id: string, verdict?: Verdict): void {
    latest.current.queue += 1;
    ready.current.delete(id);
    if (verdict && caughtUp.current) caughtUp.current.events += 1;
    setQueue((before) => {
      const was = before.items.find(({ taskId: each }) => each === id)?.standing ?? "done";
      const counts = { ...before.counts };
      // Without a verdict the task may yet be open, and the server's next list will say.
      if (verdict) {
        counts[was] -= 1;
        counts.done += 1;
      }
      const items = before.items.map((item) =>
        item.taskId === id && item.standing !== "done" ? asDecided(item, verdict) : item,
      );
      return { ...before, items, counts };
    });
  }

  const getReady = useEffectEvent(async (id: string | null) => {
    if (!id || ready.current.has(id)) return;
    // If this fails, the card is loaded when it is wanted, and a failure is reported then.
    const next = await desk.loadCard(id).catch(() => null);
    if (!next) return;
    ready.current.set(id, { card: next, readAt: Date.now() });
    desk.prepare(next);
  });
  const [below, nextOpen] = [neighbourOf(queue, taskId, 1), nextOpenTask(queue, taskId)];
  useEffect(() => {
    return doAfterPaint(() => {
      for (const id of new Set([below, nextOpen])) void getReady(id);
    });
  }, [below, nextOpen]);
  useTaskInAddress(taskId);

  const isLoading = taskId !== null && card?.task.id !== taskId;
  return {
    queue,
    taskId,
    card,
    isLoading,
    loadError,
    show,
    showNext,
    reloadQueue,
    markDecided,
    catchUp,
  };
}
