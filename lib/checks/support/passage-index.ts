import type { Document } from "@/lib/documents/document";
import { sentenceSpans } from "@/lib/text/sentences";
import type { Span } from "@/lib/text/span";
import { termsOf } from "./terms";

export interface Passage {
  span: Span;
  /** How many terms it has. */
  length: number;
}

export interface PassageIndex {
  passages: Passage[];
  totalLength: number;
  /** For each term, how often it occurs in each passage that has it. */
  occurrences: Map<string, Map<Passage, number>>;
}

/** A document never changes, and its index goes when it does. */
const indexes = new WeakMap<Document, PassageIndex>();

/** Nobody wraps text by hand at a greater width. */
const WIDEST_WRAPPING = 130;
/** A wrapped line is at least this share of the longest beside it. */
const FULL_LINE = 0.6;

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

function buildIndex({ text, blocks }: Document): PassageIndex {
  const index: PassageIndex = { passages: [], totalLength: 0, occurrences: new Map() };
  const runs = blocks.flatMap((block) => runsOfProse(text, block.span));
  for (const span of runs.flatMap((run) => sentenceSpans(text, run))) {
    const terms = termsOf(text.slice(...span));
    const passage = { span, length: terms.length };
    index.passages.push(passage);
    index.totalLength += terms.length;
    for (const term of terms) {
      const counts = index.occurrences.get(term) ?? new Map<Passage, number>();
      index.occurrences.set(term, counts.set(passage, (counts.get(passage) ?? 0) + 1));
    }
  }
  return index;
}

export function passageIndexOf(document: Document): PassageIndex {
  const index = indexes.get(document) ?? buildIndex(document);
  indexes.set(document, index);
  return index;
}
