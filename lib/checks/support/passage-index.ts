import type { Document } from "@/lib/documents/document";
import { sentenceSpans } from "@/lib/text/sentences";
import { trimSpan, type Span } from "@/lib/text/span";
import { keptWith } from "./kept-with";
import { passageWords } from "./passage-words";
import { TermPositions } from "./term-positions";
import { termsOf } from "./terms";

export interface Passage {
  span: Span;
  /** How many terms it has. */
  length: number;
}

export interface PassageIndex {
  passages: Passage[];
  positions: TermPositions;
}

/** Nobody wraps text by hand at a greater width. */
const WIDEST_WRAPPING = 130;
/** A wrapped line is at least this share of the longest beside it. */
const FULL_LINE = 0.6;
const LONGEST_SENTENCE = 1000;
/** It ends at a space if there is one. */
const PIECE = /\S[^]{0,499}(?=\s|$)|\S{500}/gu;

/** Text saved from a web page has its menus and captions a line each, with no full stop to end them. */
function runsOfProse(text: string, [start, end]: Span): Span[] {
  const lines = text.slice(start, end).split("\n");
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const runs: Span[] = [];
  let [runStart, lineStart] = [start, start];
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    const isFull = width <= WIDEST_WRAPPING && line.length >= FULL_LINE * width;
    const lineEnd = lineStart + line.length;
    lineStart = lineEnd + 1;
    if (next !== undefined && (isFull || /^\s*\p{Ll}/u.test(next))) continue;
    runs.push([runStart, lineEnd]);
    runStart = lineStart;
  }
  return runs;
}

/** Captions and data dumps can run for pages with no full stop. */
function inReadablePieces(text: string, [start, end]: Span): Span[] {
  if (end - start <= LONGEST_SENTENCE) return [[start, end]];
  return Array.from(text.slice(start, end).matchAll(PIECE), ({ 0: piece, index }) =>
    trimSpan(text, [start + index, start + index + piece.length]),
  );
}

function buildIndex(document: Document): PassageIndex {
  const { text, blocks } = document;
  const passages: Passage[] = [];
  const byTerm = new Map<string, number[]>();
  const runs = blocks.flatMap((block) => runsOfProse(text, block.span));
  const sentences = runs.flatMap((run) => sentenceSpans(text, run));
  for (const span of sentences.flatMap((sentence) => inReadablePieces(text, sentence))) {
    const terms = termsOf(passageWords(document, span));
    const position = passages.push({ span, length: terms.length }) - 1;
    for (const term of terms) {
      const positions = byTerm.get(term);
      if (!positions) byTerm.set(term, [position]);
      else if (positions.at(-1) !== position) positions.push(position);
    }
  }
  return { passages, positions: new TermPositions(byTerm) };
}

export const passageIndexOf = keptWith(buildIndex);
