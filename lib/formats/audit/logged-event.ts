// An audit event as it leaves the server, in a receipt or an export of the log: one JSON line each.
import { z } from "zod";
import { canonicalJson } from "@/lib/text/hash";
import { InputError } from "@/lib/text/input-error";
import { digestPayload, hashEnvelope } from "./chain";

const loggedEvent = z.object({
  format: z.int(),
  sequence: z.int(),
  previousHash: z.string(),
  time: z.iso.datetime({ precision: 3 }),
  actor: z.string().nullable(),
  role: z.string(),
  type: z.string(),
  payloadDigest: z.string(),
  hash: z.string(),
  /** The actor's name, which the chain does not cover. */
  who: z.string(),
  /** Both are null where the payload is withheld or purged. */
  salt: z.string().nullable(),
  payload: z.record(z.string(), z.unknown()).nullable(),
});

export type LoggedEvent = z.output<typeof loggedEvent>;

export function writeEvents(events: LoggedEvent[]): string {
  return events.map((event) => `${JSON.stringify(event)}\n`).join("");
}

function readEvent(line: string, number: number): LoggedEvent {
  try {
    return loggedEvent.parse(JSON.parse(line));
  } catch {
    throw new InputError(
      `Line ${number} is not an audit event. Export the log again, as JSON Lines.`,
    );
  }
}

export function readEvents(text: string): LoggedEvent[] {
  return text.split("\n").flatMap((line, at) => (line.trim() ? readEvent(line, at + 1) : []));
}

/** Whether the event's hash is its own, and its payload, where it has one, is the one it sealed. */
export function isSealed(event: LoggedEvent): boolean {
  const { actor, time, hash, salt, payload, payloadDigest } = event;
  if (hash !== hashEnvelope({ ...event, actorId: actor, time: new Date(time) })) return false;
  return payload === null || digestPayload(salt ?? "", canonicalJson(payload)) === payloadDigest;
}
