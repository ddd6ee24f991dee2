import { outsideCode, withoutMarkup } from "@/lib/checks/quote/markup";
import { blockIndexesIn } from "@/lib/documents/blocks";
import type { BlockKind, Document } from "@/lib/documents/document";
import { overlaps, type Span } from "@/lib/text/span";

type PlaceTest = (document: Document, span: Span) => boolean;

interface Stripped {
  text: string;
  /** Whether the source has, at a match, the kinds of markup that were dropped. */
  isSoundAt: PlaceTest;
}

const inBlock =
  (kind: BlockKind): PlaceTest =>
  (document, span) =>
    blockIndexesIn(document, span).some((index) => document.blocks[index]?.kind === kind);

const inEmphasis: PlaceTest = ({ text, emphasised }, span) =>
  emphasised?.some((marked) => overlaps(marked, span)) ??
  /[*_]/.test(text.slice(Math.max(0, span[0] - 1), span[1] + 1));

const STRAY_MARKS: [marks: RegExp, isMarkupAt: PlaceTest][] = [
  [/(?<![\d*])\*+(?=[^\s*])|(?<=[^\s*])\*+(?![\d*])/g, inEmphasis],
  [/(?<!\w)_+(?=[^\s_])|(?<=[^\s_])_+(?!\w)/g, inEmphasis],
  [/(?<!\S)>(?!\S)/g, inBlock("quotation")],
  [/(?<!\S)\|(?!\S)/g, inBlock("table-row")],
  [/(?<!\S)#{1,6}(?!\S)/g, inBlock("heading")],
];

/**
 * A quote copied from the file itself may start in the middle of emphasis, or run over the marks
 * of a block quote or a table. Such marks are text anywhere else, as in "x > 5", so they
 * are dropped only on a condition. Null when the quote has none.
 */
export function withoutStrayMarks(quote: string): Stripped | null {
  if (!/[*_>|#]/.test(quote)) return null;
  const conditions: PlaceTest[] = [];
  const text = outsideCode(withoutMarkup(quote), (prose) =>
    STRAY_MARKS.reduce((rest, [marks, isMarkupAt]) => {
      const stripped = rest.replace(marks, "");
      if (stripped !== rest) conditions.push(isMarkupAt);
      return stripped;
    }, prose),
  );
  if (conditions.length === 0) return null;
  return { text, isSoundAt: (document, span) => conditions.every((test) => test(document, span)) };
}
