// One person who decides once a second, with every request that their workbench makes meanwhile.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { lastWindowOf } from "@/lib/features/sources/text-window";
import type { BatchMark } from "@/lib/features/tasks/batch-mark";
import type { Queue } from "@/lib/features/tasks/queue";
import type { Card, Desk } from "./desks";
import type { Visitor } from "./visitor";

const PACE_MS = 1000;
/** As in components/workbench and components/shell/pulse.tsx. */
const LEASE_AFTER_MS = 400;
const PULSE_MS = 4000;
const MARK_TRUSTED_MS = 30_000;

export interface Shift {
  isOver: boolean;
  /** Each is timed from when it was due, so a server that holds a reviewer up is charged for that too. */
  decisions: { requestId: string; dueAt: number; milliseconds: number }[];
  errors: unknown[];
}

export class Reviewer {
  private scopeId = "";
  private mark: BatchMark | undefined;
  private caughtUpAt = -Infinity;
  /** Those of the batch or chapter that are still to decide. The first is in view. */
  private taskIds: string[] = [];
  private readonly cards = new Map<string, Promise<Card>>();
  private readonly windows = new Set<string>();
  private readonly lastWindows = new Map<string, number>();
  private readonly underWay: Promise<unknown>[] = [];

  constructor(
    private readonly visitor: Visitor,
    private readonly desk: Desk,
    /** The batches or chapters that nobody else works on. */
    private readonly scopeIds: string[],
    private readonly shift: Shift,
  ) {}

  async work(startAt: number): Promise<void> {
    await sleep(startAt - performance.now());
    const pulse = setInterval(() => this.meanwhile(this.catchUp()), PULSE_MS);
    try {
      await this.turnToNextScope();
      for (let dueAt = startAt + PACE_MS; !this.shift.isOver; dueAt += PACE_MS) {
        await sleep(dueAt - performance.now());
        await this.decide(dueAt);
      }
    } catch (error) {
      this.shift.errors.push(error);
    }
    clearInterval(pulse);
    await Promise.all(this.underWay);
  }

  private meanwhile(work: Promise<unknown>): void {
    this.underWay.push(work.catch((error: unknown) => this.shift.errors.push(error)));
  }

  private async turnToNextScope(): Promise<void> {
    const scopeId = this.scopeIds.shift();
    if (!scopeId) throw new Error("A reviewer ran out of work.");
    this.scopeId = scopeId;
    const { items } = await this.loadQueue();
    const open = items.filter(
      ({ kind, standing }) => kind === this.desk.kind && standing === "open",
    );
    this.taskIds = open.map(({ taskId }) => taskId);
    this.showNext();
  }

  private async decide(dueAt: number): Promise<void> {
    const { visitor, desk } = this;
    const [taskId = "", nextId] = this.taskIds;
    const { fingerprint } = (await this.cardOf(taskId)).task;
    const requestId = randomUUID();
    const { holdsNext } = await desk.decide(visitor, { taskId, fingerprint, requestId }, nextId);
    this.shift.decisions.push({ requestId, dueAt, milliseconds: performance.now() - dueAt });

    this.taskIds.shift();
    if (!nextId) return this.turnToNextScope();
    if (desk.isRoutine && this.mark) this.mark.events += 1;
    if (!desk.isRoutine) {
      this.meanwhile(desk.loadCard(visitor, nextId));
      this.meanwhile(this.loadQueue());
    }
    this.showNext(holdsNext);
  }

  private showNext(isHeld = false): void {
    for (const id of this.taskIds.slice(0, 2)) this.meanwhile(this.cardOf(id));
    if (!isHeld) this.meanwhile(this.lease(this.taskIds[0]));
  }

  private loadQueue(): Promise<Queue> {
    return this.desk.loadQueue(this.visitor, this.scopeId);
  }

  private async lease(taskId: string | undefined): Promise<void> {
    await sleep(LEASE_AFTER_MS);
    if (taskId && taskId === this.taskIds[0]) await this.visitor.call("leaseTask", { taskId });
  }

  private cardOf(taskId: string): Promise<Card> {
    const known = this.cards.get(taskId);
    if (known) return known;
    const card = this.desk.loadCard(this.visitor, taskId);
    this.cards.set(taskId, card);
    this.meanwhile(card.then(({ passage }) => passage && this.readAround(passage)));
    return card;
  }

  private async readAround({
    readingId,
    index: middle,
  }: NonNullable<Card["passage"]>): Promise<void> {
    for (const index of [middle, middle - 1, middle + 1, middle + 2, middle - 2]) {
      const key = `${readingId} ${index}`;
      const isThere = index >= 0 && index <= (this.lastWindows.get(readingId) ?? Infinity);
      if (!isThere || this.windows.has(key)) continue;
      this.windows.add(key);
      const { readingLength } = await this.visitor.call("readWindow", { readingId, index });
      this.lastWindows.set(readingId, lastWindowOf(readingLength));
    }
  }

  /** With so many at work, the project has always changed since the last beat. */
  private async catchUp(): Promise<void> {
    await this.visitor.pulse();
    const mark = await this.desk.loadMark?.(this.visitor, this.scopeId);
    const isTrusted = performance.now() - this.caughtUpAt <= MARK_TRUSTED_MS;
    if (mark && isTrusted && isDeepStrictEqual(mark, this.mark)) return;
    await this.loadQueue();
    [this.mark, this.caughtUpAt] = [mark, performance.now()];
    const [inView] = this.taskIds;
    if (inView) await this.desk.loadCard(this.visitor, inView);
  }
}
