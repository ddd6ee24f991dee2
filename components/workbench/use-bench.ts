"use client";

import { useRef, useState } from "react";
import { useProject } from "@/components/shell/project-context";
import { useWhenBehind } from "@/components/shell/pulse";
import { afterPaint } from "@/components/ui/after-paint";
import { CallError, newRequestId, toCallError } from "@/components/ui/call";
import type { Decided } from "@/lib/features/tasks/decide";
import type { Verdict } from "@/lib/platform/generated/enums";
import type { About, BenchStart, Desk, TaskCard } from "./desk";
import { nextOpenTask } from "./next-task";
import { useLease } from "./use-lease";
import { usePosition, type Position } from "./use-position";

export interface DecisionPlan<Card> {
  /** Tells one decision from another on the same task, so that only a true retry is stored once. */
  name: string;
  send: (about: About, nextTaskId?: string) => Promise<Decided>;
  /** From the draft of a typed note, which outlives the page. */
  requestId?: string;
  /** Given the card as the decision left it, whether there is more to see before moving on. */
  staysIf?: (card: Card) => boolean;
  /** For an answer that closes its task and touches no other, so that the next need not wait for it. */
  closesWith?: Verdict;
}

export interface Bench<Card extends TaskCard> extends Omit<
  Position<Card>,
  "show" | "showNext" | "markDecided" | "catchUp"
> {
  desk: Desk<Card>;
  saving: "idle" | "saving" | "saved";
  error: CallError | null;
  notice: string | null;
  /** The task that this person last decided here. */
  decidedId: string | null;
  /** Whether the task in view is waiting for this person's answer. */
  isMine: boolean;
  goTo: (taskId: string | null) => void;
  moveOn: () => void;
  reload: () => Promise<void>;
  /** Rejects when it was not stored, for a dialog to show why. */
  decide: (plan: DecisionPlan<Card>) => Promise<void>;
  /** The same, with a failure shown in the workbench. Resolves to whether it was stored. */
  attempt: (plan: DecisionPlan<Card>) => Promise<boolean>;
  undo: () => void;
}

export function useBench<Card extends TaskCard>(
  desk: Desk<Card>,
  start: BenchStart<Card>,
): Bench<Card> {
  const { projectId, may } = useProject();
  const { show, showNext, markDecided, catchUp, ...position } = usePosition(desk, start);
  const { queue, taskId, card, isLoading, reloadQueue } = position;
  const [saving, setSaving] = useState<Bench<Card>["saving"]>("idle");
  const [error, setError] = useState<CallError | null>(null);
  const [notice, setNotice] = useState<string | null>(null);
  const [decidedId, setDecidedId] = useState<string | null>(null);
  const isUnderWay = useRef(false);
  const unanswered = useRef(new Map<string, string>());

  const task = taskId && !isLoading ? card?.task : undefined;
  const isMine = (task?.state === "open" || task?.state === "disputed") && !task.obstacle;

  async function reload(): Promise<void> {
    await Promise.all([show(taskId), reloadQueue()]);
  }
  const lease = useLease(projectId, isMine && may("comment") ? taskId : null, () => void reload());

  const caughtUpTo = useRef(0);
  useWhenBehind((revision) => {
    if (revision <= caughtUpTo.current || isUnderWay.current) return;
    void catchUp().then((isDone) => {
      if (isDone) caughtUpTo.current = revision;
    });
  });

  function goTo(id: string | null): void {
    setError(null);
    setNotice(null);
    void show(id);
  }

  /** Keeps one request id until the server answers, then shows "Saved", and never before. */
  async function save(
    name: string,
    send: (requestId: string) => Promise<Decided>,
    afterwards: (decided: Decided) => Promise<void>,
  ): Promise<void> {
    if (isUnderWay.current)
      throw new CallError("conflict", "The last change is still being saved.");
    isUnderWay.current = true;
    const requestId = unanswered.current.get(name) ?? newRequestId();
    unanswered.current.set(name, requestId);
    setError(null);
    setSaving("saving");
    try {
      const decided = await send(requestId);
      unanswered.current.delete(name);
      setNotice(decided.notice);
      await afterwards(decided);
      setSaving("saved");
    } catch (caught) {
      setSaving("idle");
      if (toCallError(caught).code === "conflict") void reload();
      throw caught;
    } finally {
      isUnderWay.current = false;
    }
  }

  async function leave(id: string): Promise<void> {
    lease.handOver(null);
    const next = nextOpenTask(queue, id);
    if (next) {
      void show(next);
      void reloadQueue();
      return;
    }
    // The last repair may have set off the draw, or a failure opened a repair.
    const fresh = await reloadQueue();
    const isStillOpen = fresh?.items.some((item) => item.taskId === id && item.standing === "open");
    if (fresh) await show(nextOpenTask(fresh, id) ?? (isStillOpen ? id : null));
  }

  async function decide(plan: DecisionPlan<Card>): Promise<void> {
    const { name, send, requestId, staysIf, closesWith } = plan;
    if (!task) throw new CallError("conflict", "This task is still loading. Try again.");
    const about = { projectId, taskId: task.id, fingerprint: task.fingerprint };
    const next = nextOpenTask(queue, task.id) ?? undefined;
    const sendAs = (fresh: string): Promise<Decided> =>
      send({ ...about, requestId: requestId ? `${requestId}:${name}` : fresh }, next);

    await save(
      `${task.id}:${task.fingerprint}:${name}`,
      (fresh) => (closesWith && next ? sendFrom(next, () => sendAs(fresh)) : sendAs(fresh)),
      async (decided) => {
        setDecidedId(task.id);
        if (closesWith && next && decided.notice === null) {
          if (decided.holdsNext) lease.handOver(next);
          markDecided(task.id, closesWith);
          return;
        }
        markDecided(task.id);
        const after = staysIf || decided.notice ? await show(task.id) : null;
        if (after && (decided.notice !== null || staysIf?.(after))) await reloadQueue();
        else await leave(task.id);
      },
    );
  }

  /** The next task is read while the answer travels. If it fails, its own task comes back with the reason. */
  async function sendFrom(nextId: string, send: () => Promise<Decided>): Promise<Decided> {
    lease.handOver(null);
    showNext(nextId);
    await afterPaint();
    try {
      return await send();
    } catch (error) {
      void show(taskId);
      throw error;
    }
  }

  async function reportingFailure(work: Promise<void>): Promise<boolean> {
    try {
      await work;
      return true;
    } catch (caught) {
      setError(toCallError(caught));
      return false;
    }
  }

  function undo(): void {
    if (isUnderWay.current) return;
    const takeBack = async (requestId: string): Promise<Decided> => {
      // The list in hand may not yet hold the decision that was made a moment ago.
      const here = task?.undoableDecisionId && { id: task.undoableDecisionId, taskId: task.id };
      const last = task?.state === "done" && here ? here : (await desk.loadQueue()).lastDecision;
      if (!last) return { notice: "You have no decision to undo here." };
      const decided = await desk.undo({ projectId, decisionId: last.id, requestId });
      markDecided(last.taskId);
      await Promise.all([show(last.taskId), reloadQueue()]);
      return { notice: decided.notice ?? "Your decision was undone." };
    };
    void reportingFailure(save("undo", takeBack, () => Promise.resolve()));
  }

  return {
    ...position,
    desk,
    saving,
    error,
    notice,
    decidedId,
    isMine,
    goTo,
    reload,
    decide,
    undo,
    moveOn: () => goTo(nextOpenTask(queue, taskId)),
    attempt: (plan) =>
      isUnderWay.current ? Promise.resolve(false) : reportingFailure(decide(plan)),
  };
}
