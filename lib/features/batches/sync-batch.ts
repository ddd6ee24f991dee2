// Brings a batch's tasks and samples into line with its quotes. Every write to either ends here.
import type { StructureProblem } from "@/lib/checks/distillate/report";
import { isReadyToDraw } from "@/lib/checks/gates/batch-gate";
import { planDraw, SAMPLE_KINDS, type SampleKind } from "@/lib/checks/sampling/draw";
import { requestRefreshOf } from "@/lib/features/projects/refresh";
import type { Write } from "@/lib/features/projects/write";
import { syncTasks, WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { fingerprintOf, sha256 } from "@/lib/text/hash";
import { findBatch, isOutOfDate, quotesOf, rulesOf, standingApproval } from "./batch";
import { batchFacts } from "./batch-facts";
import { takeBackUndelegated } from "./end-delegation";
import { planQuoteTasks } from "./plan-quote-tasks";

const BATCH_OF_SOURCE = { select: { batchEntry: { select: { batchId: true } } } } as const;

export async function syncQuoteTasks(
  write: Write,
  batchId: string,
  where: Prisma.QuoteWhereInput,
): Promise<void> {
  const quotes = await write.tx.quote.findMany({
    where: { ...where, OR: [{ status: { not: "pass" } }, { tasks: { some: {} } }] },
    include: {
      tasks: WITH_DECISIONS,
      distillate: { select: { source: BATCH_OF_SOURCE } },
    },
  });
  const plans = quotes.flatMap((quote) => {
    const holdsQuote = quote.distillate.source.batchEntry?.batchId === batchId;
    return planQuoteTasks(quote, { id: batchId, holdsQuote });
  });
  await syncTasks(write, plans);
}

export async function syncDistillateTasks(
  write: Write,
  batchId: string,
  distillateId: string,
): Promise<void> {
  const { problems, tasks, source } = await write.tx.distillate.findUniqueOrThrow({
    where: { id: distillateId },
    include: { tasks: { where: { batchId }, ...WITH_DECISIONS }, source: BATCH_OF_SOURCE },
  });
  const faults = JSON.parse(problems) as StructureProblem[];
  const causeInBatch = faults.length > 0 ? "present" : "mended";
  await syncTasks(write, [
    {
      kind: "structure",
      place: { batchId, distillateId },
      cause: source.batchEntry?.batchId === batchId ? causeInBatch : "gone",
      // Without the line numbers, so that an edit elsewhere leaves a waiver standing.
      fingerprint: fingerprintOf(faults.map(({ message }) => message)),
      stored: tasks[0],
    },
  ]);
  await syncQuoteTasks(write, batchId, { distillateId });
}

export async function drawRounds(db: Transaction, batchId: string): Promise<string[][]> {
  const rounds = await db.drawRound.findMany({ where: { batchId }, orderBy: { number: "asc" } });
  return rounds.map(({ quoteIds }) => JSON.parse(quoteIds) as string[]);
}

/** Draws what is due, once the machine's checks pass. Results that are out of date are re-run first. */
export async function drawIfDue(write: Write, batchId: string): Promise<void> {
  const { tx, projectId } = write;
  const batch = await findBatch(tx, projectId, batchId);
  const rules = rulesOf(batch);
  // Here, because a change of rules, a lapse and an approval all pass this way.
  const reopened = await takeBackUndelegated(write, batchId, rules);
  if (reopened.length > 0) await syncQuoteTasks(write, batchId, { id: { in: reopened } });
  const isKnownApproved = standingApproval(batch) !== undefined;
  if (isKnownApproved !== batch.isKnownApproved) {
    await tx.batch.updateMany({ where: { id: batchId }, data: { isKnownApproved } });
  }
  for (const { source } of batch.entries) {
    if (isOutOfDate(source, rules)) await requestRefreshOf(write, source.id, "none");
  }
  if (isKnownApproved) return;
  const facts = await batchFacts(tx, batch);
  if (!isReadyToDraw(facts)) return;

  const quotes = await tx.quote.findMany({
    where: quotesOf(batch),
    select: { id: true, fingerprint: true },
  });
  const drawnBefore = async (kind: SampleKind): Promise<string[]> => {
    const tasks = await tx.task.findMany({ where: { batchId, kind }, select: { quoteId: true } });
    return tasks.flatMap(({ quoteId }) => quoteId ?? []);
  };
  const rounds = await drawRounds(tx, batchId);
  const { newRound, ...samples } = planDraw({
    seed: batch.seed,
    rules,
    rounds,
    present: quotes.map(({ id }) => id),
    drawn: { spotCheck: await drawnBefore("spotCheck"), recheck: await drawnBefore("recheck") },
  });

  if (newRound.length > 0) {
    const quoteIds = JSON.stringify(newRound);
    await tx.drawRound.create({ data: { batchId, number: rounds.length + 1, quoteIds } });
  }
  const tasks = SAMPLE_KINDS.flatMap((kind) => {
    const drawn = new Set(samples[kind]);
    return quotes
      .filter(({ id }) => drawn.has(id))
      .map(({ id, fingerprint }) => ({ projectId, batchId, kind, quoteId: id, fingerprint }));
  });
  if (tasks.length === 0) return;
  await tx.task.createMany({ data: tasks });
  const { spotChecks, recheckPercent } = rules;
  const present = new Set(quotes.map(({ id }) => id));
  await write.recordAsServer({
    type: "batch.samples-drawn",
    payload: {
      ...samples,
      seedHash: sha256(batch.seed),
      rounds: rounds.length + (newRound.length > 0 ? 1 : 0),
      absent: rounds.flat().filter((id) => !present.has(id)),
      rules: { spotChecks, recheckPercent },
    },
    scopeId: batchId,
  });
}

/** After most edits another repair is still wanted. Then nothing is due, unless there is an approval to lapse. */
export async function drawAfterEdit(write: Write, batchId: string): Promise<void> {
  const failing = { kind: "repair", state: "open", quote: { status: "fail" } } as const;
  const where = { id: batchId, approvals: { none: {} }, tasks: { some: failing } };
  if ((await write.tx.batch.count({ where })) === 0) await drawIfDue(write, batchId);
}
