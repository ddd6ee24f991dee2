import type { Transaction } from "@/lib/platform/database/client";
import type { QuoteStatus } from "@/lib/platform/generated/enums";

export type QuoteTally = Record<QuoteStatus, number>;

/** Counts once, then adds up for any of the distillates that were counted. */
export async function quoteTallies(
  db: Transaction,
  counted: string[],
): Promise<(distillateIds: string[]) => QuoteTally> {
  const groups = await db.quote.groupBy({
    by: ["distillateId", "status"],
    where: { droppedAt: null, distillateId: { in: counted } },
    _count: true,
  });
  const groupsOf = new Map<string, typeof groups>(counted.map((id) => [id, []]));
  for (const group of groups) groupsOf.get(group.distillateId)?.push(group);
  return (distillateIds) => {
    const tally = { pass: 0, warning: 0, misplaced: 0, uncheckable: 0, fail: 0, waiting: 0 };
    for (const { status, _count } of distillateIds.flatMap((id) => groupsOf.get(id) ?? [])) {
      tally[status] += _count;
    }
    return tally;
  };
}
