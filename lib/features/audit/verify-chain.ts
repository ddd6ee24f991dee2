import { CHAIN_START, digestPayload, hashEnvelope } from "@/lib/formats/audit/chain";
import type { Transaction } from "@/lib/platform/database/client";
import { eventsInOrder } from "./read-events";

export type ChainResult =
  | { isIntact: true; events: number; /** How many have lost their payloads. */ purged?: number }
  | { isIntact: false; brokenAt: number };

export async function verifyChain(db: Transaction, projectId: string): Promise<ChainResult> {
  // Read first, since events may be added meanwhile. Without it a chain that lost its end would hold.
  const end = await db.project.findUniqueOrThrow({
    where: { id: projectId },
    select: { eventCount: true, lastEventHash: true },
  });
  let previous = { sequence: 0, hash: CHAIN_START };
  let purged = 0;
  for await (const events of eventsInOrder(db, { projectId })) {
    for (const event of events) {
      const { payload } = event;
      const isSound =
        event.sequence === previous.sequence + 1 &&
        event.previousHash === previous.hash &&
        event.hash === hashEnvelope(event) &&
        (event.sequence !== end.eventCount || event.hash === end.lastEventHash) &&
        (!payload || digestPayload(payload.salt, payload.body) === event.payloadDigest);
      if (!isSound) return { isIntact: false, brokenAt: previous.sequence + 1 };
      if (!payload) purged += 1;
      previous = event;
    }
  }
  const events = previous.sequence;
  if (events < end.eventCount) return { isIntact: false, brokenAt: events + 1 };
  return { isIntact: true, events, ...(purged > 0 && { purged }) };
}
