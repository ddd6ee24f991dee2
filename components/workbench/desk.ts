import type { BatchMark } from "@/lib/features/tasks/batch-mark";
import type { Decided } from "@/lib/features/tasks/decide";
import type { Queue } from "@/lib/features/tasks/queue";
import type { TaskView } from "@/lib/features/tasks/task-view";

export interface TaskCard {
  task: TaskView;
}

/** What every decision tells the server about the task as the person saw it. */
export interface About {
  projectId: string;
  taskId: string;
  fingerprint: string;
  requestId: string;
}

/** What differs between reviewing a batch and reviewing a chapter. The rest is the workbench's. */
export interface Desk<Card extends TaskCard> {
  loadQueue: () => Promise<Queue>;
  /** With it, a queue whose mark still stands is not read again. */
  loadMark?: () => Promise<BatchMark | undefined>;
  loadCard: (taskId: string) => Promise<Card>;
  /** Fetches the passage that the card will show, so that moving to it needs no wait. */
  prepare: (card: Card) => void;
  undo: (input: { projectId: string; decisionId: string; requestId: string }) => Promise<Decided>;
  settle: (input: About & { upheldId: string }) => Promise<Decided>;
  exit: { href: string; label: string; whatNext: string };
}

export interface BenchStart<Card> {
  queue: Queue;
  /** Null when nothing is left for this person. */
  card: Card | null;
}
