import type { Transaction } from "@/lib/platform/database/client";
import { CHAIN_START, digestPayload, hashEnvelope } from "@/lib/formats/audit/chain";

const EVENTS_A_READ = 1000;

export type ChainResult =
  { isIntact: true; events: number } | { isIntact: false; brokenAt: number };

export async function verifyChain(db: Transaction, projectId: string): Promise<ChainResult> {
  let previous = { sequence: 0, hash: CHAIN_START };
  for (;;) {
    const events = await db.auditEvent.findMany({
      where: { projectId, sequence: { gt: previous.sequence } },
      orderBy: { sequence: "asc" },
      include: { payload: true },
      take: EVENTS_A_READ,
    });
    if (events.length === 0) return { isIntact: true, events: previous.sequence };

    for (const event of events) {
      const { payload } = event;
      const isSound =
        event.sequence === previous.sequence + 1 &&
        event.previousHash === previous.hash &&
        event.hash === hashEnvelope(event) &&
        (!payload || digestPayload(payload.salt, payload.body) === event.payloadDigest);
      if (!isSound) return { isIntact: false, brokenAt: previous.sequence + 1 };
      previous = event;
    }
  }
}
