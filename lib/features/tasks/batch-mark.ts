import type { Member } from "@/lib/features/projects/member";
import type { Transaction } from "@/lib/platform/database/client";
import { countRows } from "@/lib/platform/database/rows";
import { fingerprintOf } from "@/lib/text/hash";
import { visibleTo } from "./blindness";

/** Far cheaper to read than a batch's queue, and different whenever work on the batch has changed that. */
export interface BatchMark {
  events: number;
  /** The tasks that colleagues hold, since a lease is no event. */
  leases: string;
}

export async function markOf(db: Transaction, member: Member, batchId: string): Promise<BatchMark> {
  const { projectId } = member;
  const held = await db.task.findMany({
    where: {
      ...visibleTo(member),
      batchId,
      state: "open",
      leaseHolderId: { not: member.id },
      leaseExpiresAt: { gt: new Date() },
    },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  return {
    events: await countRows(db, "AuditEvent", { scopeId: batchId, projectId }),
    leases: fingerprintOf(held),
  };
}
