import { tallyRounds, worthOf, type Round, type Worth } from "@/lib/checks/sampling/worth";
import type { Member } from "@/lib/features/projects/member";
import { quotesHiddenFrom } from "@/lib/features/tasks/blindness";
import { IN_ORDER } from "@/lib/features/tasks/standing";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import type { Transaction } from "@/lib/platform/database/client";
import { quotesOf, rulesOf, type Batch } from "./batch";
import { drawRounds } from "./sync-batch";

export interface SampleView {
  rounds: Round[];
  percent: number;
  worth: Worth;
}

/** First answers count. With a `reader`, those hidden from them count as not yet given. */
export async function sampleOf(
  db: Transaction,
  batch: Batch,
  reader?: Member,
): Promise<SampleView> {
  const where = { batchId: batch.id, kind: "recheck" } as const;
  const present = await db.quote.findMany({ where: quotesOf(batch), select: { id: true } });
  const tasks = await db.task.findMany({
    where,
    select: { quoteId: true, decisions: { ...IN_ORDER, select: { verdict: true } } },
  });
  const drawn = { id: { in: tasks.flatMap(({ quoteId }) => quoteId ?? []) } };
  const hidden = reader && (await quotesHiddenFrom(db, reader, drawn));
  const rechecks = tasks.flatMap(({ quoteId, decisions }) => {
    if (quoteId === null) return [];
    const first = decisions.find(({ verdict }) => VERDICTS[verdict].effect === "answer");
    return { quoteId, firstAnswer: first && !hidden?.has(quoteId) ? first.verdict : null };
  });
  const quoteIds = present.map(({ id }) => id);
  const rounds = tallyRounds(await drawRounds(db, batch.id), quoteIds, rechecks);
  const percent = rulesOf(batch).recheckPercent;
  return { rounds, percent, worth: worthOf(rounds, percent, batch.confidence) };
}
