import { addFlow } from "@/lib/documents/markdown/flow";
import { VisibleText } from "@/lib/documents/markdown/html";
import { definedLabels, definitionsFor, parseMarkdown } from "@/lib/documents/markdown/parse";
import { piecesOf } from "@/lib/documents/markdown/pieces";
import { addSimply } from "@/lib/documents/markdown/simple";
import { type Reading, ReadingBuilder } from "@/lib/documents/reading-builder";

/**
 * The parser's allowance for one file and for one piece, in the units of `parsingCost`. It is an
 * estimate and not a clock, so that the same bytes always give the same reading.
 */
const FILE_BUDGET = 6_000_000;
const PIECE_BUDGET = 2_000_000;
/** The parser and our walk of its tree both recurse once for each level. */
const DEEP_NESTING = /^(?:[ \t]{0,8}(?:>|[-*+] |\d{1,9}[.)] )){30}|^[ \t]{200,400}[-*+\d]/m;

/** Without any of this a piece is bare paragraphs, which both readers read alike. */
const HAS_MARKUP = /[*_`[<&\\|~]|^(?:[ \t>#=+:-]|\d+[.)])|[ \t]$/m;

const NOTICE =
  "Part of this file is too large or too tangled for the full Markdown reader. " +
  "It was read line by line, so some markup may show in the text.";

/** Word processors and some keyboards put a no-break space after a heading's or a list's mark. */
const MARK_AND_FIXED_SPACE = /^( {0,8}(?:#{1,6}|[-*+]|\d{1,3}[.)]))[\u00a0\u202f\u3000]/gm;

/** The file as the parser is given it. Every offset stays what it was. */
export function withPlainSpaces(written: string): string {
  return written.replace(MARK_AND_FIXED_SPACE, "$1 ");
}

/** False for a piece that is too large or too tangled to parse in good time. */
export function isParsable(piece: string): boolean {
  return piece.length <= PIECE_BUDGET && parsingCost(piece) <= PIECE_BUDGET;
}

export function readMarkdown(written: string, bodyStart: number): Reading {
  const file = withPlainSpaces(written);
  const builder = new ReadingBuilder();
  const out = new VisibleText(builder);
  const labels = definedLabels(file);
  let budget = FILE_BUDGET;

  for (const span of piecesOf(file, bodyStart)) {
    const piece = file.slice(...span);
    if (piece.length <= PIECE_BUDGET && !HAS_MARKUP.test(piece)) {
      addSimply(out, file, span);
      continue;
    }
    const allowance = Math.min(budget, PIECE_BUDGET);
    const cost = piece.length > allowance ? Infinity : parsingCost(piece);
    if (cost > allowance) {
      addSimply(out, file, span);
      if (builder.notices.length === 0) builder.notices.push(NOTICE);
      continue;
    }
    budget -= cost;
    const definitions = definitionsFor(piece, labels);
    const markdown = definitions + piece;
    const base = span[0] - definitions.length;
    addFlow({ markdown, base, out }, parseMarkdown(markdown), { kind: "paragraph" });
  }
  return builder.finish();
}

/** About one for each character of prose. Marks cost more, and in one paragraph their square. */
function parsingCost(piece: string): number {
  if (DEEP_NESTING.test(piece)) return Infinity;
  let cost = piece.length;
  for (const paragraph of piece.split(/\n\s{0,8}\n|\n(?=[-*+] |\d+[.)] |#)/)) {
    const pairedMarks = paragraph.match(/[*_[\]`<~]/g)?.length ?? 0;
    const otherMarks = paragraph.match(/[\n|>&\\]/g)?.length ?? 0;
    cost += 300 + 40 * (pairedMarks + otherMarks) + pairedMarks ** 2 / 2 + otherMarks ** 2 / 8;
  }
  return cost;
}
