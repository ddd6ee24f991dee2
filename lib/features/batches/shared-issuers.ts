// Two tokens are two actors, yet one person may stand behind both. Whoever relies on a recheck is told.
import { findTasks } from "@/lib/features/tasks/load-tasks";
import { standingAnswers } from "@/lib/features/tasks/standing";
import { nameSubject } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import type { SharedIssuer } from "./approval-record";

/** The rechecks whose answer came from the same person's hands, or tokens, as the quote did. */
export async function sharedIssuers(
  db: Transaction,
  { id: batchId, projectId }: { id: string; projectId: string },
): Promise<SharedIssuer[]> {
  const actors = await db.actor.findMany({ where: { projectId } });
  if (actors.every(({ issuerId }) => issuerId === null)) return [];
  const actorOf = new Map(actors.map((actor) => [actor.id, actor]));
  const nameOf = (actorId: string): string => actorOf.get(actorId)?.name ?? "";
  const personBehind = (actorId: string): string => actorOf.get(actorId)?.issuerId ?? actorId;

  const tasks = await findTasks(db, {
    where: { batchId, kind: "recheck", cause: "present", state: "done" },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const pairs = new Map<string, SharedIssuer>();
  for (const task of tasks) {
    const handlerIds = task.quote?.handlers.map(({ actorId }) => actorId).sort() ?? [];
    const ownAnswers = task.decisions.filter(({ isRuling }) => !isRuling);
    for (const { actorId } of standingAnswers(ownAnswers, task.fingerprint)) {
      const issuerId = personBehind(actorId);
      const related = handlerIds.filter((id) => id !== actorId && personBehind(id) === issuerId);
      for (const handlerId of related) {
        const key = `${handlerId} ${actorId}`;
        pairs.set(key, {
          issuer: nameOf(issuerId),
          handler: nameOf(handlerId),
          rechecker: nameOf(actorId),
          subjects: [...(pairs.get(key)?.subjects ?? []), nameSubject(task)],
        });
      }
    }
  }
  return [...pairs.values()];
}
