// What a workbench asks of the server, for each kind of work.
import { windowNear } from "@/lib/features/sources/text-window";
import type { BatchMark } from "@/lib/features/tasks/batch-mark";
import type { Decided } from "@/lib/features/tasks/decide";
import type { Queue } from "@/lib/features/tasks/queue";
import type { TaskView } from "@/lib/features/tasks/task-view";
import type { TaskKind } from "@/lib/platform/generated/enums";
import type { Visitor } from "./visitor";

export interface Card {
  task: TaskView;
  /** The window of its source that the card opens at. */
  passage: { readingId: string; index: number } | null;
}

interface About {
  taskId: string;
  fingerprint: string;
  requestId: string;
}

export interface Desk {
  kind: TaskKind;
  /** Whether the workbench reads nothing again after such an answer. */
  isRoutine: boolean;
  loadQueue: (visitor: Visitor, scopeId: string) => Promise<Queue>;
  loadMark?: (visitor: Visitor, batchId: string) => Promise<BatchMark | undefined>;
  loadCard: (visitor: Visitor, taskId: string) => Promise<Card>;
  decide: (visitor: Visitor, about: About, nextTaskId?: string) => Promise<Decided>;
}

const AT_A_BATCH: Pick<Desk, "loadQueue" | "loadMark" | "loadCard"> = {
  loadQueue: (visitor, batchId) => visitor.call("getBatchQueue", { batchId }),
  loadMark: async (visitor, batchId) => (await visitor.call("getPulse", { batchId })).mark,
  async loadCard(visitor, taskId) {
    const { task, source, focus } = await visitor.call("getQuoteCard", { taskId });
    const index = windowNear(focus[0]?.[0] ?? 0);
    return { task, passage: source && { readingId: source.readingId, index } };
  },
};

export const RECHECKING: Desk = {
  ...AT_A_BATCH,
  kind: "recheck",
  isRoutine: true,
  decide: (visitor, about, nextTaskId) =>
    visitor.call("recheckQuote", { ...about, verdict: "confirmed", nextTaskId }),
};

export const REPAIRING: Desk = {
  ...AT_A_BATCH,
  kind: "repair",
  isRoutine: false,
  decide: (visitor, about) => visitor.call("repairQuote", about),
};

export const DECIDING_FLAGS: Desk = {
  kind: "support",
  isRoutine: false,
  loadQueue: (visitor, chapterId) => visitor.call("getChapterQueue", { chapterId }),
  async loadCard(visitor, taskId) {
    const card = await visitor.call("getChapterCard", { taskId });
    const [best] = card.subject === "claim" ? card.passages : [];
    const passage = best && { readingId: best.source.readingId, index: windowNear(best.span[0]) };
    return { task: card.task, passage: passage ?? null };
  },
  decide: (visitor, about) =>
    visitor.call("dismissFlag", { ...about, note: "Its source bears it out." }),
};
