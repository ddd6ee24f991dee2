import type { Member } from "@/lib/features/projects/member";
import { hiddenInSql } from "@/lib/features/tasks/blindness";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import type { Transaction } from "@/lib/platform/database/client";
import { among, query } from "@/lib/platform/database/direct";
import { Prisma, type Decision, type Task } from "@/lib/platform/generated/client";
import { Verdict, TaskState } from "@/lib/platform/generated/enums";
import { groupedBy, type Figures, type Limited } from "./figures";
import type { RecentWork } from "./recent-work";

const ANSWERS = Object.values(Verdict).filter((verdict) => VERDICTS[verdict].effect === "answer");

const SAMPLED = "Sampled quotes";

export interface AgreementFigures extends Figures, Limited {
  agreed: number;
  pairs: number;
}

type Answer = Pick<Decision, "taskId" | "actorId" | "verdict" | "fingerprint"> &
  Pick<Task, "kind" | "quoteId" | "batchId" | "chapterId">;

/** In order. Most things are answered once, and the database passes over those. */
function answersWithOthers(db: Transaction, reader: Member, recent: RecentWork): Promise<Answer[]> {
  return query(
    db,
    Prisma.sql`
      SELECT d."taskId", d."actorId", d."verdict", d."fingerprint",
        t."kind", t."quoteId", t."batchId", t."chapterId"
      FROM "Task" t CROSS JOIN "Decision" d
      WHERE (t."batchId" ${among(recent.batches.ids)} OR t."chapterId" ${among(recent.chapters.ids)}
          OR t."runId" ${among(recent.runs.ids)}
          OR (t."projectId" = ${reader.projectId} AND t."state" ${among(Object.values(TaskState))}
            AND t."kind" = 'screening'))
        AND ((SELECT count(*) FROM "Decision" WHERE "taskId" = t."id") > 1
          OR EXISTS (SELECT 1 FROM "Task" WHERE "quoteId" = t."quoteId" AND "kind" = 'spotCheck'))
        AND NOT ${hiddenInSql(reader, Prisma.sql`t."quoteId"`)}
        AND d."taskId" = t."id" AND d."verdict" ${among(ANSWERS)} AND NOT d."isRuling"
      ORDER BY d."sequence"`,
  );
}

function topicOf({ kind, batchId, chapterId }: Answer): string {
  if (kind === "spotCheck" || kind === "recheck") return SAMPLED;
  if (kind === "judgement") return "Experts’ verdicts";
  if (kind === "screening") return "Screening flags";
  if (chapterId) return "Flags on claims";
  return batchId ? "Faults in drafts" : "Research findings";
}

/**
 * Pairs the first answers of the first two reviewers of one unchanged thing. A spot-check and a
 * recheck ask the same of a quote. A ruling is no second opinion, since it follows the others.
 */
export async function agreementFigures(
  db: Transaction,
  reader: Member,
  recent: RecentWork,
): Promise<AgreementFigures> {
  const bySubject = groupedBy(await answersWithOthers(db, reader, recent), (answer) => {
    return [
      topicOf(answer) === SAMPLED ? answer.quoteId : answer.taskId,
      answer.fingerprint,
    ].join();
  });
  const pairs = [...bySubject.values()].flatMap(([first, ...later]) => {
    const second = later.find(({ actorId }) => actorId !== first?.actorId);
    if (!first || !second) return [];
    return { topic: topicOf(first), agrees: first.verdict === second.verdict };
  });

  const agreedIn = (some: typeof pairs): number => some.filter(({ agrees }) => agrees).length;
  const rows = [...groupedBy(pairs, ({ topic }) => topic)].map(([label, some]) => {
    const agreed = agreedIn(some);
    return { label, counts: [agreed, some.length - agreed], note: `with ${agreed} agreed` };
  });
  return {
    series: ["Agreed", "Disagreed"],
    rows: rows.sort((one, other) => one.label.localeCompare(other.label)),
    agreed: agreedIn(pairs),
    pairs: pairs.length,
    isCut: Object.values(recent).some(({ isCut }) => isCut),
  };
}
