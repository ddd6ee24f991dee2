import { CHAIN_START } from "@/lib/formats/audit/chain";
import { isSealed, type LoggedEvent } from "@/lib/formats/audit/logged-event";
import type { Manifest } from "@/lib/formats/receipt/manifest";
import { plural } from "@/lib/text/plural";
import { failure, faultsOrPass, type Outcome } from "./outcome";

/** A gap between two events is other work in the project, of which a receipt tells nothing. */
function canFollow(earlier: LoggedEvent | undefined, event: LoggedEvent): boolean {
  if (!earlier || event.sequence > earlier.sequence + 1) return true;
  return event.sequence === earlier.sequence + 1 && event.previousHash === earlier.hash;
}

export function checkEvents(
  events: LoggedEvent[],
  manifest: Manifest,
  recordHash: string,
): Outcome[] {
  const faults = events
    .filter((event, at) => !isSealed(event) || !canFollow(events[at - 1], event))
    .map(({ sequence }) => failure("events", `Event ${sequence} does not match its seal.`));
  const last = events.at(-1);
  if (last?.hash !== manifest.event.hash || last.payload?.recordHash !== recordHash) {
    faults.push(failure("events", "The events do not end with this approval."));
  }
  const sealed = `The seals of ${plural(events.length, "event")} hold, and the last is this approval.`;
  return faultsOrPass("events", faults, sealed);
}

function faultInLog(events: LoggedEvent[], log: LoggedEvent[]): string | null {
  for (const [at, event] of log.entries()) {
    if (event.sequence !== at + 1) {
      return `The log lacks event ${at + 1}. If it was exported with a filter, export all of it.`;
    }
    if (!isSealed(event) || event.previousHash !== (log[at - 1]?.hash ?? CHAIN_START)) {
      return `Event ${event.sequence} of the log does not match its seal.`;
    }
  }
  const other = events.find(({ sequence, hash }) => log[sequence - 1]?.hash !== hash);
  if (!other) return null;
  return other.sequence > log.length
    ? `The log ends at event ${log.length}, before this approval. It was exported earlier, or has lost its end.`
    : `Event ${other.sequence} of the log is not the receipt’s. The log was rewritten, or is another project’s.`;
}

/** Whether a project's whole log is one chain, with the receipt's events in their places. */
export function checkAgainstLog(events: LoggedEvent[], log: LoggedEvent[]): Outcome[] {
  const fault = faultInLog(events, log);
  const whole = `The log is one chain of ${plural(log.length, "event")}, and holds the receipt’s.`;
  return faultsOrPass("log", fault === null ? [] : [failure("log", fault)], whole);
}
