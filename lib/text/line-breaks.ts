import { hasUnspacedScript } from "@/lib/text/characters";

// Folding drops control characters from its input, so these two cannot be forged.

/** A hyphen and a line end between two letters: the word may be written with or without it. */
export const HYPHEN_BREAK = 1;
/** A line end that may or may not stand for a space, as after the dash of "20-25". */
export const OPTIONAL_SPACE = 2;
export const SPACE = 32;

const BREAKING_HYPHENS = "-\u00ad\u2010\u2011";
const LINE_END_HYPHEN =
  /[-\u00ad\u2010\u2011][^\S\r\n]*(?:\r\n?|\n)(?:\s*\f)?[^\S\r\n]*(?=\p{L})/uy;
const ENDS_IN_LETTER = /[\p{L}\p{M}]$/u;
const ATTACHED_DASH = /\S[-\u2010-\u2015]$/;

/** Where the word goes on, if `offset` holds a hyphen that breaks it over two lines; else -1. */
export function afterLineEndHyphen(text: string, offset: number): number {
  if (offset + 1 >= text.length || text.charCodeAt(offset + 1) > SPACE) return -1;
  if (!BREAKING_HYPHENS.includes(text.charAt(offset))) return -1;
  LINE_END_HYPHEN.lastIndex = offset;
  if (!LINE_END_HYPHEN.test(text)) return -1;
  const before = text.slice(Math.max(0, offset - 2), offset);
  return ENDS_IN_LETTER.test(before) ? LINE_END_HYPHEN.lastIndex : -1;
}

/** What the white space from `start` to `end` folds to. Null when it folds to nothing. */
export function foldSpace(text: string, start: number, end: number): number | null {
  const previous = text.charCodeAt(start - 1);
  if (previous < 0x80 && previous !== 0x2d && text.charCodeAt(end) < 0x80) return SPACE;

  const unspacedBefore = hasUnspacedScript(text.charAt(start - 1));
  const unspacedAfter = hasUnspacedScript(text.charAt(end));
  if (unspacedBefore && unspacedAfter) return null;
  if (!/[\r\n]/.test(text.slice(start, end))) return SPACE;

  const besideDash =
    ATTACHED_DASH.test(text.slice(Math.max(0, start - 2), start)) || text[end] === "—";
  return besideDash || unspacedBefore || unspacedAfter ? OPTIONAL_SPACE : SPACE;
}
