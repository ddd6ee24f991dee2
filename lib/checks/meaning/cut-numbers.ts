import { isListed, isNumber } from "@/lib/checks/meaning/lexicon";
import { shown, warning } from "@/lib/checks/meaning/warning";
import type { Warning } from "@/lib/checks/quote/result";
import type { Span } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";

const CONTEXT = 24;

/** A sign set off by a space. Without the space, the cut is inside the number and fails. */
const SIGN_BEFORE = /(?:[≥≤≧≦⩾⩽±≈~∼−]|[<>]=?)\s$/;
const SIGN_AFTER = /^\s(?:[%‰]|(?:±|\+\/-|×)\s?\d[\d.,]*(?<=\d))/;

/** A number can be cut between whole words: "5 million", "≥ 5". */
export function cutNumberWarnings(text: string, quote: Span): Warning[] {
  return [...cutWordWarnings(text, quote), ...cutSignWarnings(text, quote)];
}

function cutSignWarnings(text: string, [start, end]: Span): Warning[] {
  const quoted = text.slice(start, end);
  const before = SIGN_BEFORE.exec(text.slice(Math.max(0, start - CONTEXT), start))?.[0];
  const after = SIGN_AFTER.exec(text.slice(end, end + CONTEXT))?.[0];
  const leftOut: Span[] = [];
  if (before && /^\p{Sc}?\.?\d/u.test(quoted)) leftOut.push([start - before.length, start - 1]);
  if (after && /\d$/.test(quoted)) leftOut.push([end + 1, end + after.length]);
  return leftOut.map((span) =>
    warning("number-cut", `The quote cuts ${shown(text, span)} off a number.`, span),
  );
}

function cutWordWarnings(text: string, quote: Span): Warning[] {
  return quote.flatMap((cut, side) => {
    const isBetweenWords = /^\w\s\w$/.test(text.slice(cut + side - 2, cut + side + 1));
    if (!isBetweenWords) return [];
    const before = tokenize(text, [Math.max(0, cut - CONTEXT), cut]).at(-1);
    const [after] = tokenize(text, [cut, cut + CONTEXT]);
    if (!before || !after || !areOneNumber(before, after)) return [];

    const leftOut = side === 0 ? before : after;
    const message = `The quote has only part of the number ${shown(text, [before.start, after.end])}.`;
    return [warning("number-cut", message, [leftOut.start, leftOut.end])];
  });
}

function areOneNumber(first: Token, second: Token): boolean {
  if (isListed("signs", first.key)) return isNumber(second);
  if (/^\d{1,3}$/.test(first.key) && /^\d{3}$/.test(second.key)) return true;
  return isNumber(first) && isListed("multipliers", second.key);
}
