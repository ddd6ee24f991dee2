// Who decided what, and when, stays. What they wrote of the source, and its words beside that, go.
import type { EventType } from "@/lib/features/audit/events";
import { detailOf } from "@/lib/features/chapters/outcomes";
import { subjectIdOf } from "@/lib/features/tasks/task";
import { writeAsServer } from "@/lib/features/projects/write";
import { eventsInOrder, type StoredEvent } from "@/lib/features/audit/read-events";
import { database } from "@/lib/platform/database/client";
import { sweep, updating } from "./sweep";
import { holdsEcho, namesAny, PURGED, redactJson, redactText, type Traces } from "./traces";

/** These hold its hashes, or are needed to repeat a draw. Only a name could echo it there. */
const KEPT: ReadonlySet<string> = new Set<EventType>([
  "source.version-added",
  "source.purged",
  "batch.created",
  "batch.approved",
]);

function holdsTrace({ type, subjectId, payload }: StoredEvent, traces: Traces): boolean {
  if (!payload || KEPT.has(type)) return false;
  const isOpinion = type === "task.decided" || type === "task.commented";
  if (isOpinion && traces.subjectIds.has(subjectId ?? "")) return true;
  return namesAny(payload.body, traces.readingIds) || holdsEcho(payload.body, traces);
}

/** The chain covers a salted digest of each payload, so it holds without them. */
export async function erasePayloads(traces: Traces): Promise<void> {
  const { projectId } = traces.source;
  for await (const events of eventsInOrder(database(), { projectId })) {
    const ids = events.filter((event) => holdsTrace(event, traces)).map(({ id }) => id);
    if (ids.length === 0) continue;
    await writeAsServer(projectId, ({ tx }) => {
      return tx.auditPayload.deleteMany({ where: { eventId: { in: ids } } });
    });
  }
}

function withoutWords(text: string, subjectId: string, traces: Traces): string {
  return text !== "" && traces.subjectIds.has(subjectId) ? PURGED : redactText(text, traces);
}

/** The rest of a detail is the claim's own wording, by which its corrections still apply. */
function withoutExcerpt(decision: { detail: string }, { readingIds }: Traces): string {
  const { excerpt, ...rest } = detailOf(decision);
  return excerpt && readingIds.has(excerpt.readingId) ? JSON.stringify(rest) : decision.detail;
}

export async function eraseFromDecisions(traces: Traces): Promise<void> {
  const { projectId } = traces.source;
  await sweep(
    traces,
    (db, { id, ...window }) => {
      const where = { id, task: { projectId } };
      return db.decision.findMany({ where, include: { task: true }, ...window });
    },
    (row) =>
      updating("Decision", row, {
        note: withoutWords(row.note, subjectIdOf(row.task), traces),
        detail: withoutExcerpt(row, traces),
      }),
  );
  await sweep(
    traces,
    (db, { id, ...window }) => db.comment.findMany({ where: { id, projectId }, ...window }),
    (row) => updating("Comment", row, { text: withoutWords(row.text, row.subjectId, traces) }),
  );
}

export async function eraseFromBatches(traces: Traces): Promise<void> {
  const batch = { projectId: traces.source.projectId };
  await sweep(
    traces,
    (db, { id, ...window }) => db.approval.findMany({ where: { id, batch }, ...window }),
    (row) => updating("Approval", row, { record: redactJson(row.record, traces) }),
  );
  await sweep(
    traces,
    (db, { id, ...window }) => db.batchReturn.findMany({ where: { id, batch }, ...window }),
    (row) => {
      const lines = row.message.split("\n").map((line) => redactText(line, traces));
      const erased = { note: redactText(row.note, traces), message: lines.join("\n") };
      return updating("BatchReturn", row, erased);
    },
  );
}

/** The answers that are kept for programs' retries. */
export async function eraseFromKeptAnswers(traces: Traces): Promise<void> {
  const { keyedRequest } = database();
  const token = { actor: { projectId: traces.source.projectId } };
  const requests = await keyedRequest.findMany({
    where: { token },
    select: { actorId: true, key: true },
  });
  for (const where of requests) {
    const answer = (await keyedRequest.findFirst({ where }))?.answer;
    const erased = answer && redactJson(answer, traces);
    if (erased !== answer) await keyedRequest.updateMany({ where, data: { answer: erased } });
  }
}
