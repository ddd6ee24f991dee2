import type { MemberWrite } from "@/lib/features/projects/write";
import { insertRows } from "@/lib/platform/database/rows";

/** Notes that this person uploaded, repaired or spot-checked these quotes, and so cannot recheck them. */
export async function markHandled({ tx, actor }: MemberWrite, quoteIds: string[]): Promise<void> {
  const actorId = actor.id;
  const known = await tx.quoteHandler.findMany({ where: { actorId, quoteId: { in: quoteIds } } });
  const alreadyHandled = new Set(known.map(({ quoteId }) => quoteId));
  const added = quoteIds.filter((quoteId) => !alreadyHandled.has(quoteId));
  if (added.length === 0) return;

  await insertRows(
    tx,
    "QuoteHandler",
    added.map((quoteId) => ({ quoteId, actorId })),
  );
  const barred = { kind: "recheck", quoteId: { in: added } } as const;
  await tx.task.updateMany({
    where: { ...barred, assigneeId: actorId },
    data: { assigneeId: null },
  });
  await tx.task.updateMany({
    where: { ...barred, leaseHolderId: actorId },
    data: { leaseHolderId: null, leaseExpiresAt: null },
  });
}
