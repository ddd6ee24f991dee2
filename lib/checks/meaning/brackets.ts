import {
  areOpposites,
  except,
  findCues,
  findNegations,
  isListed,
  isNumber,
} from "@/lib/checks/meaning/lexicon";
import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { shown, warning } from "@/lib/checks/meaning/warning";
import type { Warning } from "@/lib/checks/quote/result";
import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { type Span, trimSpan } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";
import { countWords } from "@/lib/text/words";

/** More than a couple of sentences, so the reader of the quote cannot guess what was between. */
const FAR_WORDS = 60;
const FAR_CHARACTERS = 2000;

/** Compares what a quote's brackets say with `gap`, the source's words that they stand in for. */
export function bracketWarnings(document: Document, insertion: string, gap: Span): Warning[] {
  const { text } = document;
  const leftOut = trimSpan(text, gap);
  if (isFar(document, gap)) {
    const message = "The fragments are far apart in the source. Check that they belong together.";
    return [warning("far-apart", message, leftOut), ...insertedNegation(insertion, [])];
  }

  const inserted = tokenize(insertion);
  const hidden = wordsThatBear(document, gap);
  const warnings = insertedNegation(insertion, hidden);
  const hides = (has: (tokens: Token[]) => boolean): boolean => has(hidden) && !has(inserted);
  const message = `The bracket stands for ${shown(text, leftOut)}.`;

  // "[unsafe]" reverses "safe", and says the same as "not safe".
  const isOpposite = hasOpposite(inserted, hidden);
  if (hides(hasNegation) && !isOpposite)
    warnings.push(warning("negation-hidden", message, leftOut));
  if (isOpposite && !hides(hasNegation))
    warnings.push(warning("negation-inserted", message, leftOut));
  if (hides(hasCondition)) warnings.push(warning("condition-left-out", message, leftOut));
  if (hides(hasBelief)) warnings.push(warning("belief-as-fact", message, leftOut));
  // The word after the gap is needed to see that "up to" bounds a number.
  const next = tokenize(text, [gap[1], gap[1] + 30]).slice(0, 1);
  if (hasHedge(hidden, next) && !hasHedge(inserted, next)) {
    warnings.push(warning("hedge-left-out", message, leftOut));
  }
  if (replacesNumber(inserted, hidden)) warnings.push(warning("number-replaced", message, leftOut));
  return warnings;
}

/** A warning if the bracket holds a negation that the source's words there do not. */
export function insertedNegation(insertion: string, replaced: Token[]): Warning[] {
  if (!negates(insertion) || hasNegation(replaced)) return [];
  const message = `The bracket ${insertion} adds a negation that the source does not have there.`;
  return [warning("negation-inserted", message, null)];
}

export function negates(insertion: string): boolean {
  const tokens = tokenize(insertion);
  const isPrefix = tokens.length === 1 && /^\[(?:un|non-?|dis|n['’]t)\]$/i.test(insertion);
  return isPrefix || hasNegation(tokens);
}

function isFar(document: Document, [start, end]: Span): boolean {
  if (end - start > FAR_CHARACTERS) return true;
  const [first, last] = [blockIndexAt(document, start - 1), blockIndexAt(document, end)];
  const between = document.blocks.slice(first + 1, last + 1);
  if (between.some(({ kind }) => kind === "heading")) return true;
  return countWords(document.text.slice(start, end)) > FAR_WORDS;
}

/** The gap's words that share a sentence with a fragment. Whole sentences between stand alone. */
function wordsThatBear(document: Document, [start, end]: Span): Token[] {
  const firstEnds = sentencesAround(document, [start - 1, start])[1];
  const lastStarts = sentencesAround(document, [end, end + 1])[0];
  return tokenize(document.text, [start, end]).filter(
    (token) => token.start < firstEnds || token.start >= lastStarts,
  );
}

function hasNegation(tokens: Token[]): boolean {
  return findNegations(tokens).length > 0 || findCues(tokens, ["denials"]).length > 0;
}

function hasOpposite(inserted: Token[], hidden: Token[]): boolean {
  const isKept = ({ key }: Token): boolean => hidden.some((other) => other.key === key);
  return inserted.some(
    (token) => !isKept(token) && hidden.some(({ key }) => areOpposites(token.key, key)),
  );
}

function hasCondition(tokens: Token[]): boolean {
  return except(findCues(tokens, ["conditions", "limiters"]), tokens, "notConditions").length > 0;
}

function hasBelief(tokens: Token[]): boolean {
  return findCues(tokens, ["beliefs", "doubts"]).length > 0;
}

function hasHedge(tokens: Token[], next: Token[]): boolean {
  const cues = findCues([...tokens, ...next], ["qualifiers", "weakModals", "mildModals", "bounds"]);
  return cues.some(({ first }) => first < tokens.length);
}

function replacesNumber(inserted: Token[], hidden: Token[]): boolean {
  const isFigure = (token: Token): boolean =>
    isNumber(token) && !isListed("numberWords", token.key);
  const stated = hidden.filter(isFigure).map(({ key }) => key);
  return (
    stated.length > 0 && inserted.some((token) => isFigure(token) && !stated.includes(token.key))
  );
}
