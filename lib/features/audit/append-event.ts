import { randomBytes, randomUUID } from "node:crypto";
import type { Transaction } from "@/lib/platform/database/client";
import { canonicalJson } from "@/lib/text/hash";
import {
  CHAIN_FORMAT,
  CHAIN_START,
  digestPayload,
  hashEnvelope,
  type Envelope,
} from "@/lib/formats/audit/chain";
import type { NewEvent } from "./events";

export interface Author {
  projectId: string;
  actorId: string | null;
  role: string;
}

/** The caller holds the project's lock, which is what keeps the chain from forking. */
export async function appendEvent(
  tx: Transaction,
  { projectId, actorId, role }: Author,
  { type, payload, scopeId, subjectId }: NewEvent,
): Promise<number> {
  // After the project's own count and not the last row, so that a new event never hides a loss.
  const where = { id: projectId };
  const { eventCount, lastEventHash } = await tx.project.findUniqueOrThrow({
    where,
    select: { eventCount: true, lastEventHash: true },
  });
  const salt = randomBytes(16).toString("hex");
  const body = canonicalJson(payload);
  const envelope: Envelope = {
    format: CHAIN_FORMAT,
    sequence: eventCount + 1,
    previousHash: lastEventHash ?? CHAIN_START,
    time: new Date(),
    actorId,
    role,
    type,
    payloadDigest: digestPayload(salt, body),
  };
  const hash = hashEnvelope(envelope);
  // `create` would read back what it wrote.
  const id = randomUUID();
  await tx.auditEvent.createMany({
    data: { ...envelope, id, projectId, scopeId, subjectId, hash },
  });
  await tx.auditPayload.createMany({ data: { eventId: id, salt, body } });
  const end = { eventCount: envelope.sequence, lastEventHash: hash };
  await tx.project.updateMany({ where, data: end });
  return envelope.sequence;
}
