import { fingerprintOf, sha256 } from "@/lib/text/hash";

export const CHAIN_FORMAT = 1;

/** What the first event of a project names as the hash before it. */
export const CHAIN_START = "0".repeat(64);

export interface Envelope {
  format: number;
  sequence: number;
  previousHash: string;
  time: Date;
  actorId: string | null;
  role: string;
  type: string;
  payloadDigest: string;
}

/** The salt stops anyone from finding a withheld verdict by hashing each possible one. */
export function digestPayload(salt: string, canonicalBody: string): string {
  return sha256(salt + canonicalBody);
}

export function hashEnvelope(envelope: Envelope): string {
  return fingerprintOf({
    format: envelope.format,
    sequence: envelope.sequence,
    previousHash: envelope.previousHash,
    time: envelope.time.toISOString(),
    actor: envelope.actorId,
    role: envelope.role,
    type: envelope.type,
    payloadDigest: envelope.payloadDigest,
  });
}
