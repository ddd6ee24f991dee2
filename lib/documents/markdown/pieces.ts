import { linesOf } from "@/lib/documents/lines";
import type { Span } from "@/lib/text/span";

// The parser's time grows faster than its input, so it is given a file in pieces.

/** A piece ends at the first safe place after this many characters. */
const PIECE_LENGTH = 4_000;
/** A list that goes on past this is cut before its next item. */
const LONG_PIECE = 30_000;

const FENCE = /^ {0,3}((?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?!.*`)|~{3,})/;
const LIST_ITEM = /^(?:[-*+]|\d{1,9}[.)])\s/;
/** HTML blocks that a blank line does not end. */
const RAW_HTML = /^ {0,3}<(?:(!--)|(script|style|pre|textarea)\b)/i;

/** Cuts a Markdown file between its top-level blocks. */
export function* piecesOf(file: string, bodyStart: number): Iterable<Span> {
  let start = bodyStart;
  let closing: RegExp | null = null;
  let afterBlank = false;
  for (const line of linesOf(file, bodyStart)) {
    if (closing) {
      if (closing.test(line.text)) closing = null;
      continue;
    }
    const length = line.start - start;
    if (length > PIECE_LENGTH && /^\S/.test(line.text)) {
      const isItem = LIST_ITEM.test(line.text);
      if (isItem ? length > LONG_PIECE : afterBlank) {
        yield [start, line.start];
        start = line.start;
      }
    }
    afterBlank = line.text.trim() === "";
    closing = closingOf(line.text);
  }
  yield [start, file.length];
}

/** What ends the code or raw HTML that this line opens, if it opens any. */
function closingOf(line: string): RegExp | null {
  const [, bullet = "", fence] = FENCE.exec(line.slice(0, 200)) ?? [];
  const indent = 3 + bullet.length;
  if (fence) return new RegExp(`^ {0,${indent}}${fence.charAt(0)}{${fence.length},}\\s*$`);
  const html = RAW_HTML.exec(line);
  if (!html) return null;
  const closing = html[1] ? /-->/ : new RegExp(`</${html[2]}>`, "i");
  return closing.test(line) ? null : closing;
}
