// A waiver is a decision like any other, so it lapses when what it excused changes.
import type { Member } from "@/lib/features/projects/member";
import { quotesHiddenFrom } from "@/lib/features/tasks/blindness";
import { findTasks } from "@/lib/features/tasks/load-tasks";
import { agreedAnswer, liveDecisions, standingAnswers } from "@/lib/features/tasks/standing";
import { nameSubject } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import type { Waiver } from "./approval-record";

export const WAIVABLE = {
  structure: "section",
  locator: "locator",
  repair: "uncheckable",
} as const satisfies Partial<Record<TaskKind, Waiver["what"]>>;

const WITHHELD = "The reason is hidden from you until a recheck that you could take is done.";

/** The rechecks that were confirmed only by someone who had waived their independence. */
export async function rechecksNotIndependent(
  db: Transaction,
  batchIds: string[],
): Promise<{ batchId: string | null; waiver: Waiver }[]> {
  const tasks = await findTasks(db, {
    where: {
      batchId: { in: batchIds },
      kind: "recheck",
      verdict: "confirmed",
      decisions: { some: { verdict: "independenceWaived" } },
    },
    orderBy: { id: "asc" },
  });
  return tasks.flatMap((task) => {
    const decisions = liveDecisions(task.decisions);
    const ownAnswers = decisions.filter(({ isRuling }) => !isRuling);
    const waivers = standingAnswers(ownAnswers, task.fingerprint)
      .filter(({ verdict }) => verdict === "confirmed")
      .map((confirmation) =>
        decisions.find(({ verdict, actorId }) => {
          return verdict === "independenceWaived" && actorId === confirmation.actorId;
        }),
      );
    const [waiver] = waivers;
    if (!waiver || waivers.includes(undefined)) return [];
    const what = "independence";
    const given = { subject: nameSubject(task), reason: waiver.note, by: waiver.actor.name };
    return { batchId: task.batchId, waiver: { what, ...given } };
  });
}

/** With a `reader`, the reason is withheld where they could yet recheck the quote. */
export async function standingWaivers(
  db: Transaction,
  batchId: string,
  reader?: Member,
): Promise<Waiver[]> {
  const tasks = await findTasks(db, {
    where: { batchId, cause: "present", verdict: "waived" },
    orderBy: { id: "asc" },
  });
  const quoteIds = tasks.flatMap(({ quoteId }) => quoteId ?? []);
  const hidden = reader && (await quotesHiddenFrom(db, reader, { id: { in: quoteIds } }));
  const waivers = tasks.flatMap((task): Waiver[] => {
    const waiver = agreedAnswer(task.decisions, task.fingerprint);
    if (!waiver) return [];
    const what = WAIVABLE[task.kind as keyof typeof WAIVABLE];
    const reason = hidden?.has(task.quoteId ?? "") ? WITHHELD : waiver.note;
    return [{ what, subject: nameSubject(task), reason, by: waiver.actor.name }];
  });
  const rechecks = await rechecksNotIndependent(db, [batchId]);
  return [...waivers, ...rechecks.map(({ waiver }) => waiver)];
}
