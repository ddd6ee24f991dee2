export interface Line {
  /** From 1. */
  number: number;
  start: number;
  /** Before the line's ending. */
  end: number;
  text: string;
}

export const LINE_END = /\r\n|\n|\r/g;

const BULLET = /[-*+•‣◦▪■●○·–—−\uf0b7]/;
const NUMBER = /\d{1,5}[.)]|\(\d{1,5}\)/;
/** A space must follow, so that "-5 °C" and "1.5 litres" start no item; a quotation mark will do. */
const MARKER = new RegExp(`^[\\s>]*(?:${BULLET.source}|${NUMBER.source})(?:\\s+|$|(?=["“„«]))`);
const RULED_LINE = /^\s*([-*_=])(?:\s*\1){2,}\s*$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff01-\uff60]/u;

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let start = text.startsWith("\ufeff") ? 1 : 0;
  const add = (end: number): void => {
    lines.push({ number: lines.length + 1, start, end, text: text.slice(start, end) });
  };
  for (const ending of text.matchAll(LINE_END)) {
    add(ending.index);
    start = ending.index + ending[0].length;
  }
  add(text.length);
  return lines;
}

/** The length of a list item's bullet or number with the space around it; 0 on any other line. */
export function markerLength(line: string): number {
  return isRuledLine(line) ? 0 : (MARKER.exec(line)?.[0].length ?? 0);
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function isRuledLine(line: string): boolean {
  return RULED_LINE.test(line);
}

/** Subheadings, rules, code fences and comments: they hold no content and end a list item. */
export function isDivider(line: string): boolean {
  return isRuledLine(line) || /^\s*(?:#{1,6}\s|```|~~~|<!--)/.test(line);
}

function jointBetween(before: string, after: string): string {
  // Editors wrap after the hyphen of a compound, but "pre- and post-" keeps its space.
  const endsInCompound = /[\p{L}\p{N}]-$/u.test(before.slice(-3));
  if (endsInCompound && !/^(?:and|or) /.test(after)) return "";
  return UNSPACED.test(before.slice(-1)) && UNSPACED.test(after.charAt(0)) ? "" : " ";
}

/** Wrapped text as it would read on one line. */
export function unwrap(text: string, { isBlockQuote = false } = {}): string {
  if (!/[\r\n]/.test(text)) return text.trim();
  const pieces = text
    .split(LINE_END)
    .map((line, at) => (isBlockQuote && at > 0 ? line.replace(/^[\s>]+/, "") : line).trim())
    .filter((line) => line !== "");
  return pieces
    .map((piece, at) => (at === 0 ? piece : jointBetween(pieces[at - 1] ?? "", piece) + piece))
    .join("");
}
