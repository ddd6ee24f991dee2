import { parseLocator } from "@/lib/checks/locator/parse";
import { findQuote } from "@/lib/checks/quote/find-quote";
import { BARE_ELLIPSIS } from "@/lib/checks/quote/judge";
import { findNearest } from "@/lib/checks/quote/nearest/find-nearest";
import { OMISSION } from "@/lib/checks/quote/passage-text";
import type { Change, Nearest } from "@/lib/checks/quote/result";
import type { QuoteRules } from "@/lib/checks/rules";
import type { Attribution, ReviewReason } from "@/lib/pipelines/attribution/claim";
import { mayBeOnePerson } from "@/lib/pipelines/attribution/speakers";
import type { Fault } from "@/lib/pipelines/attribution/verify/fault";
import { clip, type Scope, type Spoken } from "@/lib/pipelines/attribution/verify/scope";
import { itemAt } from "@/lib/text/item-at";
import { overlaps, type Span } from "@/lib/text/span";
import { countWords } from "@/lib/text/words";

export interface Located {
  /** The speaker's own words in the source. */
  spans: Span[];
  /** Whose the rules take them to be. In a transcript, the turn comes first. */
  voices: Spoken[];
  similarity: number;
  review: ReviewReason[];
}

/** Similarity only finds the passage. What is kept is the passage, never the model's wording. */
const LEAST_SIMILARITY = 0.85;
const SURE_SIMILARITY = 0.95;
/** A changed number scores 0.99, so these go to a person whatever the score. */
const CHANGES_OF_MEANING: Change[] = ["number", "negation", "hedge", "name", "stitched"];
/** A quote may run across "she said", but most of it must be what was said. */
const LEAST_SPOKEN_SHARE = 0.75;
/** In characters. What a model left out between two nearby fragments is put back. */
const LONGEST_GAP = 400;

const TAG = /^[,.]?["”’'»][^"“”]{1,120}["“‘'«]$/;
const MOST_JOINS_TRIED = 12;

/** A speaker may say one word or a hundred, and models change a first letter's case to suit. */
const ANY_QUOTE: QuoteRules = { maxWords: Infinity, minFragmentWords: 1, caseCounts: false };

function bare(wording: string): string {
  return wording
    .replace(/^["“‘'„«「](.*)["”’'»」][.,]?$/su, "$1")
    .replace(/[.,;]$/, "")
    .trim();
}

function joinedWhereNear(text: string, spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const [start, end] of spans) {
    const last = joined.at(-1);
    if (last && text.slice(last[1], start).trim().length <= LONGEST_GAP) last[1] = end;
    else joined.push([start, end]);
  }
  return joined;
}

/** The parts of a match that lie in speech, or null if too much of it is the writer's. */
function spokenPart(scope: Scope, match: Span[]): Pick<Located, "spans" | "voices"> | null {
  const { text } = scope.source.document;
  const inSource = match.map(([start, end]): Span => [start + scope.span[0], end + scope.span[0]]);
  const spans = joinedWhereNear(text, inSource);
  const voices = scope.spoken.filter(({ span }) => spans.some((part) => overlaps(span, part)));
  const outermost = voices[0]?.isTurn ? voices.filter(({ isTurn }) => isTurn) : voices;
  const within = (parts: Span[]): Span[] =>
    outermost.flatMap(({ span }) =>
      parts.filter((part) => overlaps(span, part)).map((part) => clip(part, span)),
    );
  const wordsIn = (parts: Span[]): number =>
    countWords(parts.map((part) => text.slice(...part)).join(" "));
  if (wordsIn(within(inSource)) < LEAST_SPOKEN_SHARE * wordsIn(inSource)) return null;

  const kept: Span[] = [];
  for (const [start, end] of within(spans)) {
    const last = kept.at(-1);
    const stop = outermost.some(({ span }) => end < span[1] && end > span[0] && text[end] === ".")
      ? 1
      : 0;
    if (last && text.slice(last[1], start).trim() === "") last[1] = end + stop;
    else kept.push([start, end + stop]);
  }
  return kept.length > 0 ? { spans: kept, voices } : null;
}

/** As it is; with "..." for words left out; or with its two halves joined across "she said". */
function exactMatches({ index }: Scope, quote: string): Span[][] | null {
  const find = (words: string): Span[][] => findQuote(index, words, ANY_QUOTE)?.occurrences ?? [];
  const whole = [quote, quote.replace(BARE_ELLIPSIS, OMISSION)]
    .map(find)
    .find(({ length }) => length > 0);
  if (whole) return whole;
  const acrossTag = [...quote.matchAll(/[,.] /g)]
    .slice(0, MOST_JOINS_TRIED)
    .flatMap(({ index: at }) => find(quote.slice(0, at) + OMISSION + quote.slice(at + 2)))
    .filter(([first, second]) => TAG.test(index.document.text.slice(first?.[1], second?.[0])));
  return acrossTag.length > 0 ? acrossTag : null;
}

function reviewOf({ similarity, notes }: Nearest): ReviewReason[] {
  const changes = notes.filter(({ change }) => CHANGES_OF_MEANING.includes(change));
  const reasons = changes.map(({ message }): ReviewReason => ({
    code: "meaning-changed",
    message,
  }));
  if (similarity >= SURE_SIMILARITY) return reasons;
  const message = `The model's quote was only ${Math.round(similarity * 100)}% like the source's words, which are kept.`;
  return [{ code: "near-match", message }, ...reasons];
}

/** Finds what a model gave as a speaker's own words. `speaker` chooses among repeats of them. */
export function locateWording(
  scope: Scope,
  wording: string,
  speaker: string | null,
): Located | Fault {
  const quote = bare(wording);
  const exact = exactMatches(scope, quote);
  const nearest = exact
    ? null
    : findNearest(scope.index, quote, parseLocator(""), ANY_QUOTE)?.nearest;
  const matches =
    exact ?? (nearest && nearest.similarity >= LEAST_SIMILARITY ? [nearest.spans] : []);
  if (matches.length === 0) {
    const hint = nearest ? ` The closest words are: ${nearest.text}` : "";
    return {
      code: "not-found",
      message: `“${quote}” is not in the source. Copy a quote exactly, or leave the claim out.${hint}`,
    };
  }

  const spoken = matches.flatMap((match) => spokenPart(scope, match) ?? []);
  if (spoken.length === 0) {
    const message = `“${quote}” is the writer's wording: the source does not give it as anyone's own words. Report it as a paraphrase.`;
    return { code: "not-spoken", message };
  }
  const isTheirs = ({ attribution }: Spoken): boolean => namesOnePerson(attribution, speaker);
  const best = spoken.find(({ voices }) => voices.some(isTheirs)) ?? itemAt(spoken, 0);
  if (nearest) return { ...best, similarity: nearest.similarity, review: reviewOf(nearest) };
  return { ...best, similarity: 1, review: [] };
}

export function namesOnePerson({ speaker }: Attribution, other: string | null): boolean {
  return speaker !== null && other !== null && mayBeOnePerson(speaker, other);
}
