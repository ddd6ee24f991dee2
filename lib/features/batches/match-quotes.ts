import { foldText } from "@/lib/text/fold";
import { pairUp, type Likeness } from "@/lib/text/pair-up";

export interface QuoteIdentity {
  origin: string;
  number: number;
  text: string;
  locator: string;
  droppedAt?: Date | null;
}

function key(...parts: (string | number)[]): string {
  return parts.join("\n");
}

function inText(likeness: Likeness<QuoteIdentity>): Likeness<QuoteIdentity> {
  return (quote) => (quote.droppedAt ? null : likeness(quote));
}

const sameWords: Likeness<QuoteIdentity> = ({ origin, text }) => key(origin, foldText(text));

const BY_WORDS: Likeness<QuoteIdentity>[] = [
  inText(({ origin, number, text, locator }) => key(origin, number, foldText(text), locator)),
  inText(({ origin, text, locator }) => key(origin, foldText(text), locator)),
  inText(sameWords),
  // A quote that was dropped and comes back is the same quote: dropping it dodges no draw.
  sameWords,
];

const BY_PLACE = inText(({ origin, number }) => key(origin, number));
const BY_LOCATOR = inText(({ locator }) => foldText(locator) || null);
const MOVED_BETWEEN_BANK_AND_FINDINGS: Likeness<QuoteIdentity> = ({ text }) => foldText(text);

/**
 * For each quote of a new version, the stored quote that it continues, if any.
 * An edit in the app rewrites a quote where it stands, so there its place carries its id along.
 */
export function matchQuotes<Stored extends QuoteIdentity>(
  stored: readonly Stored[],
  next: readonly QuoteIdentity[],
  { isEditInApp }: { isEditInApp: boolean },
): (Stored | undefined)[] {
  return pairUp(stored, next, [
    ...BY_WORDS,
    BY_LOCATOR,
    ...(isEditInApp ? [BY_PLACE] : []),
    MOVED_BETWEEN_BANK_AND_FINDINGS,
  ]);
}
