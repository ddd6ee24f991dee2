import { randomBytes, randomUUID } from "node:crypto";
import type { Transaction } from "@/lib/platform/database/client";
import { insertRows, selectRow, updateRows } from "@/lib/platform/database/rows";
import { found } from "@/lib/platform/refusal";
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
  const project = await selectRow(tx, "Project", where, ["eventCount", "lastEventHash"]);
  const { eventCount, lastEventHash } = found(project, "project");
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
  const id = randomUUID();
  const about = { scopeId: scopeId ?? null, subjectId: subjectId ?? null };
  await insertRows(tx, "AuditEvent", [{ id, projectId, hash, ...envelope, ...about }]);
  await insertRows(tx, "AuditPayload", [{ eventId: id, salt, body }]);
  await updateRows(tx, "Project", where, { eventCount: envelope.sequence, lastEventHash: hash });
  return envelope.sequence;
}
