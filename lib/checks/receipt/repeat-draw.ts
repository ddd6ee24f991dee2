import { planDraw, SAMPLE_KINDS, type Samples } from "@/lib/checks/sampling/draw";
import type { LoggedEvent } from "@/lib/formats/audit/logged-event";
import { drawnPayload, type BatchRecord } from "@/lib/formats/receipt/contents";
import { sha256 } from "@/lib/text/hash";
import { plural } from "@/lib/text/plural";
import { failure, type Outcome } from "./outcome";

function areSame(one: string[], other: string[]): boolean {
  return one.toSorted().join() === other.toSorted().join();
}

function faultInDraw(
  { draw, rules }: BatchRecord,
  events: LoggedEvent[],
  approvedQuotes: string[],
): string | null {
  const { seed, rounds } = draw;
  const created = events.find(({ type }) => type === "batch.created");
  if (created?.payload?.seedHash !== sha256(seed)) {
    return "The seed is not the one that was sealed when the batch began.";
  }

  const drawn: Samples = { spotCheck: [], recheck: [] };
  for (const event of events.filter(({ type }) => type === "batch.samples-drawn")) {
    const logged = drawnPayload.safeParse(event.payload).data;
    if (!logged) return `Event ${event.sequence} does not say what was drawn.`;
    const soFar = rounds.slice(0, logged.rounds);
    const absent = new Set(logged.absent);
    const present = soFar.flat().filter((id) => !absent.has(id));
    const due = planDraw({ seed, rules: logged.rules, rounds: soFar, present, drawn });
    if (!SAMPLE_KINDS.every((kind) => areSame(due[kind], logged[kind]))) {
      return `The seed gives other quotes than event ${event.sequence} drew.`;
    }
    for (const kind of SAMPLE_KINDS) drawn[kind].push(...due[kind]);
  }

  const due = planDraw({ seed, rules, rounds, present: approvedQuotes, drawn });
  if (due.newRound.length > 0 || SAMPLE_KINDS.some((kind) => due[kind].length > 0)) {
    return "The approved quotes and rules call for a larger sample than was drawn.";
  }
  const isAsRecorded = SAMPLE_KINDS.every((kind) => {
    const recorded = draw.quotes.filter((quote) => quote.kind === kind);
    const quoteIds = recorded.map(({ quoteId }) => quoteId);
    return areSame(quoteIds, drawn[kind]);
  });
  return isAsRecorded ? null : "The approval lists other quotes than were drawn.";
}

/** Makes each draw again from the seed, in order, and checks that none was still due at the end. */
export function repeatDraw(
  record: BatchRecord,
  events: LoggedEvent[],
  approvedQuotes: string[],
): Outcome {
  const fault = faultInDraw(record, events, approvedQuotes);
  if (fault !== null) return failure("draw", fault);
  const count = (kind: string): number =>
    record.draw.quotes.filter((quote) => quote.kind === kind).length;
  const samples = `${plural(count("spotCheck"), "spot-check")} and ${plural(count("recheck"), "recheck")}`;
  return { check: "draw", status: "pass", message: `The seed gives the same ${samples}.` };
}
