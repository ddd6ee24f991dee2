import type { Comparison, Gap } from "@/lib/checks/quote/nearest/compare";
import type { Search } from "@/lib/checks/quote/nearest/locate";
import { OMISSION, passageText } from "@/lib/checks/quote/passage-text";
import type { DiffPart } from "@/lib/checks/quote/result";
import { foldText } from "@/lib/text/fold";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";

interface Difference {
  quoteSpan: Span;
  original: string;
}

/** Where the two sides differ only in typography, the shared part is spelled as the quote has it. */
export function wordDiff(search: Search, quote: string, comparison: Comparison): DiffPart[] {
  const { source } = search;
  const parts: DiffPart[] = [];
  const add = (side: DiffPart["side"], text: string): void => {
    const last = parts.at(-1);
    if (last?.side === side) last.text += text;
    else if (text !== "") parts.push({ side, text });
  };
  const addBoth = (written: string, original: string): void => {
    if (readAlike(written, original, source.foldCase)) {
      add("same", written);
      return;
    }
    const lead = sharedOpeningMarks(written, original);
    const tail = sharedClosingMarks(written.slice(lead), original.slice(lead));
    add("same", written.slice(0, lead));
    add("quote", written.slice(lead, written.length - tail));
    add("source", original.slice(lead, original.length - tail));
    add("same", written.slice(written.length - tail));
  };

  // Most of a quote is as the source has it, and is added a stretch at a time, not word by word.
  let sameFrom = 0;
  for (const { quoteSpan, original } of differencesIn(search, quote, comparison)) {
    add("same", quote.slice(sameFrom, quoteSpan[0]));
    addBoth(quote.slice(quoteSpan[0], quoteSpan[1]), original);
    sameFrom = quoteSpan[1];
  }
  add("same", quote.slice(sameFrom));
  return parts;
}

/** The gaps and the shared words that were not copied as they stand, in the quote's order. */
function differencesIn(search: Search, quote: string, comparison: Comparison): Difference[] {
  const { source, words } = search;
  const differences: Difference[] = [];
  for (const gap of comparison.gaps) {
    if (quote.slice(...gap.quoteSpan) === source.text.slice(...gap.sourceSpan)) continue;
    differences.push({ quoteSpan: gap.quoteSpan, original: sourceSide(search, gap) });
  }
  for (const place of comparison.respelled) {
    const { quoteIndex, token } = itemAt(comparison.anchors, place);
    const { start, end, text } = itemAt(words, quoteIndex);
    if (spellsSameWord(text, token.text, source.foldCase)) continue;
    const original = passageText(source, [token.start, token.end]);
    differences.push({ quoteSpan: [start, end], original });
  }
  return differences.sort((first, second) => first.quoteSpan[0] - second.quoteSpan[0]);
}

/** Whether two stretches of text differ only in typography. */
export function readAlike(written: string, original: string, foldCase: boolean): boolean {
  return (
    written === original ||
    foldText(`|${written}|`, foldCase) === foldText(`|${original}|`, foldCase)
  );
}

/** The source's word may be broken over two lines, and then both readings are right. */
export function spellsSameWord(written: string, original: string, foldCase: boolean): boolean {
  const joined = original.replace(/[-\u00ad\u2010]\s+/g, "");
  return readAlike(written, original, foldCase) || readAlike(written, joined, foldCase);
}

/** The source's side of a gap, as it would be typed. */
export function sourceSide({ source }: Search, { sourceSpan, isFar }: Gap): string {
  if (isFar) return closingMarks(source.text, sourceSpan) + OMISSION;
  // The words on each side decide how a line end reads, so they are included and then cut off.
  const [start, end] = sourceSpan;
  const [from, to] = [Math.max(0, start - 1), Math.min(source.text.length, end + 1)];
  const isSolid = (offset: number): boolean => /[^\s\u2060\u00ad]/.test(source.text.charAt(offset));
  const [lead, tail] = [from < start && isSolid(from), to > end && isSolid(end)];
  const text = passageText(source, [lead ? from : start, tail ? to : end]);
  return text.slice(Number(lead), text.length - Number(tail));
}

/** The punctuation that stays with the words before a skipped stretch. */
export function closingMarks(text: string, [start, end]: Span): string {
  return /^[.,;:!?"'”’)]*/.exec(text.slice(start, Math.min(end, start + 4)))?.[0] ?? "";
}

function sharedOpeningMarks(first: string, second: string): number {
  let length = 0;
  while (isSameMark(first.charAt(length), second.charAt(length))) length++;
  return length;
}

function sharedClosingMarks(first: string, second: string): number {
  let length = 0;
  while (isSameMark(first.at(-1 - length) ?? "", second.at(-1 - length) ?? "")) length++;
  return length;
}

function isSameMark(first: string, second: string): boolean {
  return first === second && /[\s.,;:]/.test(first);
}
