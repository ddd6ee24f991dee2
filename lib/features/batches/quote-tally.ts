import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import type { QuoteStatus } from "@/lib/platform/generated/enums";

export type QuoteTally = Record<QuoteStatus, number>;

/** Counts once, then adds up for any of the distillates that `where` took in. */
export async function quoteTallies(
  db: Transaction,
  where: Prisma.DistillateWhereInput,
): Promise<(distillateIds: (string | undefined)[]) => QuoteTally> {
  const groups = await db.quote.groupBy({
    by: ["distillateId", "status"],
    where: { droppedAt: null, distillate: where },
    _count: true,
  });
  return (distillateIds) => {
    const tally = { pass: 0, warning: 0, misplaced: 0, uncheckable: 0, fail: 0, waiting: 0 };
    for (const { distillateId, status, _count } of groups) {
      if (distillateIds.includes(distillateId)) tally[status] += _count;
    }
    return tally;
  };
}
