import { randomBytes } from "node:crypto";
import type { Transaction } from "@/lib/platform/database/client";
import { canonicalJson } from "@/lib/text/hash";
import { CHAIN_FORMAT, CHAIN_START, digestPayload, hashEnvelope, type Envelope } from "@/lib/formats/audit/chain";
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
  const last = await tx.auditEvent.findFirst({
    where: { projectId },
    orderBy: { sequence: "desc" },
    select: { sequence: true, hash: true },
  });
  const salt = randomBytes(16).toString("hex");
  const body = canonicalJson(payload);
  const envelope: Envelope = {
    format: CHAIN_FORMAT,
    sequence: (last?.sequence ?? 0) + 1,
    previousHash: last?.hash ?? CHAIN_START,
    time: new Date(),
    actorId,
    role,
    type,
    payloadDigest: digestPayload(salt, body),
  };
  await tx.auditEvent.create({
    data: {
      ...envelope,
      projectId,
      scopeId,
      subjectId,
      hash: hashEnvelope(envelope),
      payload: { create: { salt, body } },
    },
    select: { id: true },
  });
  return envelope.sequence;
}
