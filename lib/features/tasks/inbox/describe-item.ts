import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { Prisma } from "@/lib/platform/generated/client";
import type { InboxKind } from "@/lib/platform/generated/enums";
import { plural } from "@/lib/text/plural";

export const ITEM_DETAILS = {
  event: { include: { payload: true, actor: { select: { name: true } } } },
  task: true,
} as const;

type Item = Prisma.InboxItemGetPayload<{ include: typeof ITEM_DETAILS }>;

export interface InboxRow {
  id: string;
  kind: InboxKind;
  sentence: string;
  /** What the sender wrote. */
  note: string;
  /** The batch, chapter or run. */
  place: string | null;
  href: string;
  at: string;
  isRead: boolean;
}

/** What the events behind an inbox have among them. A purged one has none of it. */
type Facts = Partial<Record<"subject" | "note" | "text", string>>;

/** Each follows the sender's name. */
const DEEDS: Record<InboxKind, (subject: string, count: number) => string> = {
  rechecks: (_, count) => `assigned you ${plural(count, "recheck")}`,
  chapter: () => "made you the expert for a chapter",
  sentBack: () => "sent back a batch that you uploaded to",
  removal: (subject) => `asks to remove ${subject}`,
  question: (subject) => `sent back ${subject} with a question`,
  answer: (subject) => `answered your question about ${subject}`,
  mention: (subject) => `named you in a comment on ${subject}`,
  comment: (subject) => `commented on ${subject}`,
};

function hrefOfTask(task: NonNullable<Item["task"]>, paths: ProjectPaths): string {
  const { id, kind, batchId, chapterId, runId, sourceId } = task;
  if (runId) return paths.runReview(runId, { task: id });
  if (batchId) return paths.batchReview(batchId, { task: id });
  if (chapterId && kind === "judgement") return paths.expertDesk(chapterId, { task: id });
  if (chapterId) return paths.chapterReview(chapterId, { task: id });
  return sourceId ? paths.source(sourceId) : paths.queue;
}

function hrefOf({ kind, event, task }: Item, paths: ProjectPaths): string {
  const scopeId = event.scopeId ?? "";
  if (kind === "rechecks") return paths.batchReview(scopeId, { kinds: "recheck" });
  if (kind === "removal") return paths.batchReview(scopeId, { kinds: "removal" });
  if (kind === "sentBack") return paths.batch(scopeId);
  if (kind === "chapter") return paths.chapter(scopeId);
  // The task that was decided is the sender's. The claim's page shows the one that it opened.
  if (task?.claimId && (kind === "question" || kind === "answer")) {
    return paths.claim(scopeId, task.claimId);
  }
  return task ? hrefOfTask(task, paths) : paths.queue;
}

export function describeItem(item: Item, paths: ProjectPaths, place: string | null): InboxRow {
  const { id, kind, count, event, readAt } = item;
  const { subject = "something", note, text } = JSON.parse(event.payload?.body ?? "{}") as Facts;
  return {
    id,
    kind,
    place,
    sentence: `${event.actor?.name ?? "Quotegate"} ${DEEDS[kind](subject, count)}`,
    note: note ?? text ?? "",
    href: hrefOf(item, paths),
    at: event.time.toISOString(),
    isRead: readAt !== null,
  };
}
