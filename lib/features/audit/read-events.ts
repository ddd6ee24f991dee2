import { setImmediate as letOthersRun } from "node:timers/promises";
import type { LoggedEvent } from "@/lib/formats/audit/logged-event";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";

const EVENTS_A_READ = 500;

export const EVENT_DETAILS = {
  payload: true,
  actor: { select: { name: true } },
} satisfies Prisma.AuditEventInclude;

export type StoredEvent = Prisma.AuditEventGetPayload<{ include: typeof EVENT_DETAILS }>;

/** Oldest first, a few hundred at a time. */
export async function* eventsInOrder(
  db: Transaction,
  where: Prisma.AuditEventWhereInput & { projectId: string },
): AsyncGenerator<StoredEvent[], void> {
  for (let after = 0; ;) {
    const events = await db.auditEvent.findMany({
      where: { AND: [where, { sequence: { gt: after } }] },
      orderBy: { sequence: "asc" },
      include: EVENT_DETAILS,
      take: EVENTS_A_READ,
    });
    const last = events.at(-1);
    if (!last) return;
    yield events;
    after = last.sequence;
    // SQLite's driver is synchronous, so awaiting it gives no other request a turn.
    await letOthersRun();
  }
}

export function whoOf({ actor }: StoredEvent): string {
  return actor?.name ?? "Quotegate";
}

export function toLoggedEvent(event: StoredEvent): LoggedEvent {
  const { format, sequence, previousHash, role, type, payloadDigest, hash, payload } = event;
  return {
    format,
    sequence,
    previousHash,
    time: event.time.toISOString(),
    actor: event.actorId,
    role,
    type,
    payloadDigest,
    hash,
    who: whoOf(event),
    salt: payload?.salt ?? null,
    payload: payload && (JSON.parse(payload.body) as Record<string, unknown>),
  };
}
