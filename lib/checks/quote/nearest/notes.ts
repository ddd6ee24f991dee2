import { nameChanges, type Side } from "@/lib/checks/quote/nearest/changes";
import type { Comparison, Gap } from "@/lib/checks/quote/nearest/compare";
import { readAlike, sourceSide, spellsSameWord } from "@/lib/checks/quote/nearest/diff";
import type { Anchor, Search } from "@/lib/checks/quote/nearest/locate";
import type { Change, Nearest } from "@/lib/checks/quote/result";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import type { Token } from "@/lib/text/tokens";
import { squeezeSpaces } from "@/lib/text/words";

type Note = Nearest["notes"][number];

const BY_GRAVITY: Change[] = [
  "number",
  "negation",
  "hedge",
  "name",
  "stitched",
  "wording",
  "case",
  "punctuation",
];
const STITCH_WORDS = 4;
/** Enough neighbours to recognise the longest listed phrase, such as "as many as 40". */
const CONTEXT_WORDS = 3;

/** One note for each kind of change, gravest first. `quote` still has its insertions. */
export function noteChanges(search: Search, quote: string, comparison: Comparison): Note[] {
  const notes: Note[] = [];
  for (const gap of comparison.gaps) notes.push(...gapNotes(search, quote, comparison, gap));
  for (const place of comparison.respelled) {
    const note = spellingNote(search, itemAt(comparison.anchors, place));
    if (note) notes.push(note);
  }
  if (notes.length <= 1) return notes;

  if (notes.filter(({ change }) => change === "wording").length > 1) {
    notes.unshift({
      change: "wording",
      message: "The quote words this differently from the source.",
    });
  }
  const firstOfEachKind = BY_GRAVITY.map((kind) => notes.find(({ change }) => change === kind));
  return firstOfEachKind.filter((note) => note !== undefined);
}

/** Whether the quote passes over a stretch of the source here and puts no words in its place. */
export function isSkip({ quoteWords, sourceWords, isFar }: Gap): boolean {
  return isFar || (quoteWords.length === 0 && sourceWords.length >= STITCH_WORDS);
}

function gapNotes(search: Search, quote: string, comparison: Comparison, gap: Gap): Note[] {
  const { source } = search;
  const written = quote.slice(...gap.quoteSpan);
  const isInsertion = gap.quoteWords.length === 0 && written.includes("[");
  if (isInsertion) return [];
  if (isSkip(gap)) {
    const message = "The quote joins separate parts of the source, with nothing to mark the gap.";
    return [{ change: "stitched", message }];
  }
  if (gap.quoteWords.length + gap.sourceWords.length === 0) {
    const original = source.text.slice(...gap.sourceSpan);
    if (readAlike(written, original, false) || written === sourceSide(search, gap)) return [];
    return [{ change: "punctuation", message: contrast(written, original) }];
  }
  const message = contrast(textOf(quote, gap.quoteWords), textOf(source.text, gap.sourceWords));
  const changes: Change[] = isMovedWord(comparison.gaps, gap)
    ? ["wording"]
    : nameChanges(...sidesOf(search, comparison.anchors, gap));
  return changes.map((change) => ({ change, message }));
}

function spellingNote({ source, words }: Search, { quoteIndex, token }: Anchor): Note | null {
  const { text } = itemAt(words, quoteIndex);
  if (spellsSameWord(text, token.text, source.foldCase)) return null;
  const change = spellsSameWord(text, token.text, true) ? "case" : "punctuation";
  return { change, message: contrast(text, token.text) };
}

/** A word that swapped places with its neighbour is missing on one side of it and added on the other. */
function isMovedWord(gaps: Gap[], gap: Gap): boolean {
  const keys = (tokens: Token[]): string => tokens.map(({ key }) => key).join(" ");
  if (gap.quoteWords.length > 0 && gap.sourceWords.length > 0) return false;
  return gaps.some(
    (other) =>
      Math.abs(other.place - gap.place) === 1 &&
      keys(other.quoteWords) === keys(gap.sourceWords) &&
      keys(other.sourceWords) === keys(gap.quoteWords),
  );
}

function sidesOf(search: Search, anchors: Anchor[], gap: Gap): [Side, Side] {
  const { place } = gap;
  const before = anchors.slice(Math.max(0, place - CONTEXT_WORDS), place).map(({ token }) => token);
  const after = anchors.slice(place, place + CONTEXT_WORDS).map(({ token }) => token);
  const opensSentence = place === 0 || /^\W*[.!?:]/.test(search.quote.slice(...gap.quoteSpan));
  return [
    { words: gap.quoteWords, before, after, opensSentence },
    { words: gap.sourceWords, before, after, opensSentence },
  ];
}

function textOf(text: string, words: Token[]): string {
  const span: Span = [words[0]?.start ?? 0, words.at(-1)?.end ?? 0];
  return text.slice(...span);
}

function contrast(written: string, original: string): string {
  const [quoteSays, sourceSays] = [squeezeSpaces(written), squeezeSpaces(original)];
  if (quoteSays === sourceSays) return "The spacing differs from the source's.";
  if (quoteSays === "") return `The quote leaves out “${sourceSays}”.`;
  if (sourceSays === "") return `The quote adds “${quoteSays}”.`;
  return `The quote says “${quoteSays}”. The source says “${sourceSays}”.`;
}
