import type { Block } from "@/lib/documents/document";
import { sentenceSpans } from "@/lib/text/sentences";
import { type Span, trimSpan } from "@/lib/text/span";
import type { Citation } from "./citations";
import type { Layout } from "./layout";
import { TYPED_BULLET } from "./paragraphs";
import { masked, spansWithin } from "./spans";
import { citationsWithin } from "./wording";

export interface Sentence {
  /** Up to its trailing citations, and so without its full stop if they come before that. */
  words: Span;
  /** With those citations and the full stop. */
  whole: Span;
  /** With the full stop, and without the citations that follow that. */
  closed: Span;
  citations: Citation[];
  /** Those after its last word. */
  trailing: Citation[];
}

/** As a line end it parts two sentences, just as the bullet did. */
const BULLET_OF_LINE = new RegExp(`^${TYPED_BULLET.source}`, "gm");
/** Markdown of other dialects, which the reading shows: the fences of call-outs, and formulas. */
const NO_SENTENCE = /^(?:\[![A-Za-z]+\]|(?:!!!|:::).*)|\$\$[^$]*\$\$/gm;
const CLOSING = /^[\s.,;:!?…。！？"'”’»)]*$/;

function trailingOf(text: string, citations: Citation[], end: number): Citation[] {
  let first = citations.length;
  for (let next = end; first > 0; first--) {
    const [start, stop] = citations[first - 1]?.span ?? [0, 0];
    if (stop < next && !CLOSING.test(text.slice(stop, next))) break;
    next = Math.min(next, start);
  }
  return citations.slice(first);
}

/** A block's sentences, each with its own citations. A table's row is one sentence. */
export function sentencesOf(layout: Layout, block: Block): Sentence[] {
  const { text } = layout.document;
  const [base, limit] = block.span;
  const local = ([start, end]: Span): Span => [start - base, end - base];
  const citations = citationsWithin(layout, block.span);
  // Neither the full stop of "p. 4" in a citation nor that of `git add .` ends a sentence.
  const code = spansWithin(layout.markup.code, block.span).map(local);
  const marks = citations.map(({ span }) => local(span));
  const unmarked = masked(masked(text.slice(base, limit), code, "x"), marks, " ");
  const plain = unmarked
    .replace(BULLET_OF_LINE, "\n")
    .replace(NO_SENTENCE, (found) => " ".repeat(found.length));
  const spans = (
    block.kind === "table-row" ? [trimSpan(plain, [0, plain.length])] : sentenceSpans(plain)
  )
    .filter((span) => /[\p{L}\p{N}]/u.test(plain.slice(...span)))
    .map(([start, end]): Span => [start + base, end + base]);

  return spans.map(([first, end], at): Sentence => {
    // Only a citation can stand before a block's first word and belong to its sentence.
    const start = at === 0 ? Math.min(first, citations[0]?.span[0] ?? first) : first;
    const next = spans[at + 1]?.[0] ?? limit;
    // A footnote's mark between two sentences with no space belongs to the earlier.
    const own = citationsWithin(layout, [start, next]).filter(
      ({ span }) => at === 0 || span[1] > start,
    );
    const trailing = trailingOf(text, own, end);
    const shown = trailing.find(({ span }) => span[0] < span[1]);
    return {
      words: trimSpan(text, [start, Math.min(end, shown?.span[0] ?? end)]),
      whole: trimSpan(text, [start, next]),
      closed: [start, end],
      citations: own,
      trailing,
    };
  });
}
