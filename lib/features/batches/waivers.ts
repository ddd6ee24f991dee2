// A waiver is a decision like any other, so it lapses when what it excused changes.
import { agreedAnswer, liveDecisions } from "@/lib/features/tasks/standing";
import { nameSubject, TASK_DETAILS } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import type { Waiver } from "./approval-record";

export const WAIVABLE = {
  structure: "section",
  locator: "locator",
  repair: "uncheckable quote",
} as const satisfies Partial<Record<TaskKind, Waiver["what"]>>;

/** The rechecks that were confirmed only by someone who had waived their independence. */
export async function rechecksNotIndependent(db: Transaction, batchId: string): Promise<Waiver[]> {
  const tasks = await db.task.findMany({
    where: {
      batchId,
      kind: "recheck",
      verdict: "confirmed",
      decisions: { some: { verdict: "independenceWaived" } },
    },
    include: TASK_DETAILS,
    orderBy: { id: "asc" },
  });
  return tasks.flatMap((task): Waiver[] => {
    const decisions = liveDecisions(task.decisions);
    const waivers = decisions
      .filter(({ verdict, fingerprint, isRuling }) => {
        return verdict === "confirmed" && fingerprint === task.fingerprint && !isRuling;
      })
      .map((confirmation) =>
        decisions.find(({ verdict, actorId }) => {
          return verdict === "independenceWaived" && actorId === confirmation.actorId;
        }),
      );
    const [waiver] = waivers;
    if (!waiver || waivers.includes(undefined)) return [];
    const what = "independence of the recheck";
    return [{ what, subject: nameSubject(task), reason: waiver.note, by: waiver.actor.name }];
  });
}

export async function standingWaivers(db: Transaction, batchId: string): Promise<Waiver[]> {
  const tasks = await db.task.findMany({
    where: { batchId, cause: "present", verdict: "waived" },
    include: TASK_DETAILS,
    orderBy: { id: "asc" },
  });
  const waivers = tasks.flatMap((task): Waiver[] => {
    const waiver = agreedAnswer(task.decisions, task.fingerprint);
    if (!waiver) return [];
    const what = WAIVABLE[task.kind as keyof typeof WAIVABLE];
    return [{ what, subject: nameSubject(task), reason: waiver.note, by: waiver.actor.name }];
  });
  return [...waivers, ...(await rechecksNotIndependent(db, batchId))];
}
