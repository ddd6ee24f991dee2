import type { Member } from "@/lib/features/projects/member";
import { hiddenFrom } from "@/lib/features/tasks/blindness";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import type { Transaction } from "@/lib/platform/database/client";
import type { Task } from "@/lib/platform/generated/client";
import { Verdict } from "@/lib/platform/generated/enums";
import { groupedBy, MOST_RECORDS, type Figures, type Limited } from "./figures";

const ANSWERS = Object.values(Verdict).filter((verdict) => VERDICTS[verdict].effect === "answer");

const SAMPLED = "Sampled quotes";

export interface AgreementFigures extends Figures, Limited {
  agreed: number;
  pairs: number;
}

function topicOf({
  kind,
  batchId,
  chapterId,
}: Pick<Task, "kind" | "batchId" | "chapterId">): string {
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
export async function agreementFigures(db: Transaction, reader: Member): Promise<AgreementFigures> {
  const decisions = await db.decision.findMany({
    where: {
      verdict: { in: ANSWERS },
      isRuling: false,
      task: { projectId: reader.projectId, quote: { isNot: hiddenFrom(reader) } },
    },
    select: {
      taskId: true,
      actorId: true,
      verdict: true,
      fingerprint: true,
      task: { select: { kind: true, quoteId: true, batchId: true, chapterId: true } },
    },
    orderBy: { sequence: "desc" },
    take: MOST_RECORDS,
  });
  const bySubject = groupedBy(decisions.toReversed(), ({ task, taskId, fingerprint }) => {
    return [topicOf(task) === SAMPLED ? task.quoteId : taskId, fingerprint].join();
  });
  const pairs = [...bySubject.values()].flatMap(([first, ...later]) => {
    const second = later.find(({ actorId }) => actorId !== first?.actorId);
    if (!first || !second) return [];
    return { topic: topicOf(first.task), agrees: first.verdict === second.verdict };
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
    isCut: decisions.length === MOST_RECORDS,
  };
}
