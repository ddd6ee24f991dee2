// Steps 3 and 5. They cost no call, so they run before step 4, which could not change their answer.
import { coveringSpan, overlaps, type Span } from "@/lib/text/span";
import { countWords, squeezeSpaces } from "@/lib/text/words";
import type { Candidate, Proposal } from "../candidate";
import { pairKey } from "../merge";
import { isNamedIn, isSide, nameWords } from "../names";
import { type Page, passageAt } from "../page";
import type { Reason } from "../reasons";
import { type Pair, type Side, SIDES, type Spec } from "../spec";
import { checkForm } from "./check-form";
import { nearMissOf, repairQuote } from "./repair-quote";

/** A copy of the whole page would name both sides, and show nothing. */
const MOST_QUOTE_WORDS = 300;

/** Gives a side that the spec names the spec's spelling, and its place if the order is free. */
function asAsked(spec: Spec, written: Pair): Pair {
  const fits = (name: string, side: Side): boolean => side.name !== "" && isSide(name, side);
  const fitOf = (pair: Pair): number => SIDES.filter((side) => fits(pair[side], spec[side])).length;
  const reversed = { subject: written.object, object: written.subject };
  const pair = spec.symmetric && fitOf(reversed) > fitOf(written) ? reversed : written;
  const nameOf = (side: keyof Pair): string => {
    const name = squeezeSpaces(pair[side]);
    const isSpecs = fits(name, spec[side]) || name === "";
    return isSpecs ? spec[side].name : name;
  };
  return { subject: nameOf("subject"), object: nameOf("object") };
}

export function sidesNamed(spec: Spec, page: Page, pair: Pair, span: Span): (keyof Pair)[] {
  return SIDES.filter((side) => isNamedIn(page, span, pair[side], spec[side]));
}

/** "use", "uses" and "is using" are one relation. Other wordings are not guessed at. */
function checkRelation(spec: Spec, { relation = "" }: Proposal): Reason | null {
  const stemsOf = (text: string): string =>
    nameWords(text)
      .filter((word) => !/^(?:is|are|was|were|has|have|with)$/.test(word))
      .map((word) => word.replace(/(?:e?s|ed|ing|ion|e)$/, ""))
      .join(" ");
  if (relation === "" || stemsOf(relation) === stemsOf(spec.relation)) return null;
  return { code: "off-target", message: `Its relation is “${relation}”, not “${spec.relation}”.` };
}

export function unchecked(spec: Spec, proposal: Proposal): Candidate {
  const pair = asAsked(spec, proposal);
  return {
    ...pair,
    key: pairKey(spec, pair),
    pageId: null,
    evidenceType: proposal.evidenceType,
    proposedQuote: proposal.quote,
    quote: null,
    nearest: null,
    referent: null,
    tallies: [],
    confidence: null,
    reason: null,
  };
}

function withoutQuote(candidate: Candidate, page: Page): Candidate {
  const miss = nearMissOf(page, candidate.proposedQuote);
  if (miss === null) {
    const message = "The page has nothing like the quote that was given.";
    return { ...candidate, reason: { code: "quote-not-found", message } };
  }
  const changes = miss.notes.map(({ message }) => message);
  const message = ["The quote is not as the page has it.", ...changes].join(" ");
  const nearest = passageAt(page, coveringSpan(miss.spans));
  return { ...candidate, nearest, reason: { code: "quote-altered", message } };
}

/** The candidate's `reason` is null if it goes on to the next step. */
export function sift(spec: Spec, page: Page, proposal: Proposal): Candidate {
  const candidate = { ...unchecked(spec, proposal), pageId: page.id };
  // The side that is sought matters more: the other is often in every headline.
  const worth = (side: keyof Pair): number => (spec[side].name === "" ? 4 : 2);
  const quote = repairQuote(page, proposal.quote, (span) => {
    const named = sidesNamed(spec, page, candidate, span).map(worth);
    const wasRead = proposal.part !== undefined && overlaps(span, proposal.part);
    return named.reduce((sum, each) => sum + each, Number(wasRead));
  });
  if (quote === null) return withoutQuote(candidate, page);

  const words = countWords(quote.text);
  if (words > MOST_QUOTE_WORDS) {
    const message = `The quote has ${words} words, and the limit is ${MOST_QUOTE_WORDS}.`;
    return { ...candidate, quote, reason: { code: "quote-too-long", message } };
  }
  const reason = checkRelation(spec, proposal) ?? checkForm(spec, page, candidate);
  return { ...candidate, quote, reason };
}

/**
 * Of one page's candidates for one relationship, those that would put the same question again:
 * their quotes overlap, or both leave it to step 4, which reads the page and not the quote.
 */
export function withoutRepeats(spec: Spec, page: Page, candidates: Candidate[]): Candidate[] {
  const open = candidates.flatMap((candidate) => {
    if (candidate.reason !== null || candidate.quote === null) return [];
    const { span } = candidate.quote;
    return { candidate, span, named: sidesNamed(spec, page, candidate, span).length };
  });
  const kept: typeof open = [];
  const repeats = new Set<Candidate>();
  for (const each of open.toSorted((first, second) => second.named - first.named)) {
    const isRepeat = kept.some(
      ({ candidate, span, named }) =>
        candidate.key === each.candidate.key && (named < 2 || overlaps(span, each.span)),
    );
    if (isRepeat) repeats.add(each.candidate);
    else kept.push(each);
  }
  const reason: Reason = { code: "repeated", message: "It was already proposed from this page." };
  return candidates.map((each) => (repeats.has(each) ? { ...each, reason } : each));
}
