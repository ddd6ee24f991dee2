import { mentionsIn } from "@/lib/checks/distillate/numbers";
import { shown } from "@/lib/checks/meaning/warning";
import type { Comparison } from "@/lib/checks/support/comparison";
import { RATE_ADVERBS, RATE_WORDS, UNIT_FAMILIES } from "@/lib/checks/support/english";
import { termsOf } from "@/lib/checks/support/terms";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { finding, type Finding } from "./concern";

/** "12 weeks", "5mg", "a five-day course", "per day" or "daily". */
interface Measure {
  span: Span;
  /** Null for a rate. */
  count: number | null;
  unit: string;
}

const UNITS = new Map(
  UNIT_FAMILIES.flat().flatMap((names) => names.map((name) => [name, itemAt(names, 0)] as const)),
);
const PIECE = /\p{L}+|\d+(?:[.,]\d+)*|\//gu;
/** Between a count and its unit. */
const JOINT = /^[\s-]*$/;

function measuresIn(text: string, [start, end]: Span): Measure[] {
  const passage = text.slice(start, end);
  const pieces = Array.from(passage.matchAll(PIECE));
  return pieces.flatMap(({ 0: written, index }, at): Measure[] => {
    const word = written.toLowerCase();
    const spanFrom = (from: number): Span => [start + from, start + index + written.length];
    const rate = RATE_ADVERBS.get(word);
    if (rate) return [{ span: spanFrom(index), count: null, unit: rate }];

    const unit = UNITS.get(word) ?? UNITS.get(word.replace(/s$/, ""));
    const lead = pieces[at - 1];
    if (!unit || !lead || !JOINT.test(passage.slice(lead.index + lead[0].length, index))) return [];
    const isRate = lead[0] === "/" || RATE_WORDS.includes(lead[0].toLowerCase());
    // "A second trial" and "per cent" measure nothing.
    if (isRate && (unit === "cent" || (unit === "second" && /^a$/i.test(lead[0])))) return [];
    const count = isRate ? null : mentionsIn(lead[0])[0]?.values[0];
    return count === undefined ? [] : [{ span: spanFrom(lead.index), count, unit }];
  });
}

function areRivals(one: Measure, other: Measure): boolean {
  const isIn = (family: string[][], { unit }: Measure): boolean =>
    family.some(([name]) => name === unit);
  const measureTheSame = UNIT_FAMILIES.some((family) => isIn(family, one) && isIn(family, other));
  return one.count === other.count && measureTheSame;
}

function isAmong(measures: Measure[], { count, unit }: Measure): boolean {
  return measures.some((other) => other.count === count && other.unit === unit);
}

/** The counts and rates that the best sentence gives in another unit, as "a week" for "a day". */
export function unitFindings({ claim, evidence }: Comparison): Finding[] {
  const [best] = evidence;
  const claimed = measuresIn(claim.text, [0, claim.text.length]);
  if (!best || claimed.length === 0) return [];
  const inBest = measuresIn(best.text, best.span);
  const inEvidence = evidence.flatMap(({ text, span }) => measuresIn(text, span));

  return claimed.flatMap((measure): Finding[] => {
    const rival = inBest.find((other) => areRivals(measure, other) && !isAmong(claimed, other));
    if (!rival || isAmong(inBest, measure)) return [];
    // Another sentence can bear the measure out only if the claim says more than the best one does.
    const rest = `${claim.text.slice(0, measure.span[0])} ${claim.text.slice(measure.span[1])}`;
    const saysMore = termsOf(rest).some((term) => !best.terms.includes(term));
    if (saysMore && isAmong(inEvidence, measure)) return [];

    const says = (words: string): string =>
      `The claim says ${words} where the evidence says ${shown(best.text, rival.span)}.`;
    return [finding("number", claim, measure.span, { says, isSerious: true })];
  });
}
