import { trimSpan, type Span } from "@/lib/text/span";
import type { BankLine } from "./distillate";
import { indentOf, isDivider, markerLength, unwrap, type Line } from "./lines";
import { sectionsWithRole, type Outline } from "./outline";

const DOUBLE_MARKS = '"“”„‟«»「」『』＂';
const SINGLE_MARKS = "'‘’‚‹›";
const ANY_MARK = `[${DOUBLE_MARKS}${SINGLE_MARKS}]`;

/** The quote runs to the last mark that a bar follows, so its own marks and bars need no escape. */
const LINE_FORMS = [DOUBLE_MARKS, SINGLE_MARKS].map(
  (marks) => new RegExp(`^([*_\`]{0,3}[${marks}])(.*)[${marks}][*_\`]{0,3}\\s*[|｜](.*)$`, "s"),
);
const OPENS_QUOTE = new RegExp(`^[*_\`]{0,3}${ANY_MARK}`);
const MARK_THEN_BAR = new RegExp(`(${ANY_MARK}[*_\`]{0,3}\\s*)([|｜])`, "g");
const MARK_THEN_ESCAPED_BAR = new RegExp(`(${ANY_MARK}[*_\`]{0,3}\\s*)\\\\([|｜])`, "g");
const LOCATOR_WORDS = /^,|>|¶|\b(?:paragraphs?|para|item|pages?|pp?)\b\.?\s*\d/i;
const LOCATOR_BREAKS_OFF = /(?:[|>,]|\b(?:paragraph|para\.|list|item|page|p\.))$/i;

interface Entry {
  first: Line;
  last: Line;
  contentStart: number;
  /** Whether its closing mark and bar have been seen. */
  hasLocator: boolean;
}

export interface Bank {
  lines: BankLine[];
  strayQuoteLines: number[];
}

function holdsMarkThenBar(text: string): boolean {
  return text.search(MARK_THEN_BAR) >= 0;
}

/** Where the content of a bank line begins, or null for prose. */
function contentOffset(line: string): number | null {
  const marker = markerLength(line);
  if (marker > 0) return marker < line.length ? marker : null;
  const margin = /^[\s>]*(?:\|\s*)?/.exec(line)?.[0].length ?? 0;
  return OPENS_QUOTE.test(line.slice(margin)) ? margin : null;
}

function continuesQuote(entry: Entry, { text }: Line, isIndented: boolean): boolean {
  const marker = markerLength(text);
  if (marker > 0) return isIndented && !OPENS_QUOTE.test(text.slice(marker));
  if (isIndented) return true;
  if (contentOffset(text) !== null) return false;
  const endsAsALocator = /[\d)\]"”]$/.test(entry.last.text.trimEnd());
  return !endsAsALocator || text.includes("|");
}

function continuesLocator(entry: Entry, { text }: Line, isIndented: boolean): boolean {
  if (contentOffset(text) !== null) return false;
  const soFar = entry.last.text.trimEnd();
  const looksLikeLocator = LOCATOR_WORDS.test(text.trim());
  if (isIndented) return looksLikeLocator || LOCATOR_BREAKS_OFF.test(soFar.slice(-12));
  if (holdsMarkThenBar(text) || isTableRow(entry)) return false;
  if (/^\d/.test(text)) return LOCATOR_BREAKS_OFF.test(soFar.slice(-12));
  return looksLikeLocator && !/\d$/.test(soFar);
}

function continues(entry: Entry, line: Line): boolean {
  if (line.number !== entry.last.number + 1) return false;
  const isIndented = indentOf(line.text) > indentOf(entry.first.text);
  return (entry.hasLocator ? continuesLocator : continuesQuote)(entry, line, isIndented);
}

function isTableRow({ first }: Entry): boolean {
  return first.text.trimStart().startsWith("|");
}

/** Where the two are in a line's content, which starts at `start`. Null if it has another form. */
function quoteAndLocator(content: string, start: number): BankLine["parts"] {
  for (const form of LINE_FORMS) {
    const match = form.exec(content);
    if (!match) continue;
    const { 1: opening = "", 2: quote = "", 3: locator = "" } = match;
    if (quote.trim() === "") return null;
    const quoteStart = start + opening.length;
    const end = start + content.length;
    return { text: [quoteStart, quoteStart + quote.length], locator: [end - locator.length, end] };
  }
  return null;
}

function readEntry(text: string, entry: Entry, number: number): BankLine {
  const { first, last, contentStart } = entry;
  const contentSpan = trimSpan(text, [contentStart, last.end]);
  const hasClosingBar = isTableRow(entry) && text[contentSpan[1] - 1] === "|";
  const content = text.slice(contentSpan[0], contentSpan[1] - Number(hasClosingBar));

  const isBlockQuote = first.text.trimStart().startsWith(">");
  const wordsAt = (span: Span): string => unwrap(text.slice(span[0], span[1]), { isBlockQuote });
  // Not a spread of the shared fields, which would give every line its own shape and slow each read.
  const bankLine = (words: string, locator: string, parts: BankLine["parts"]): BankLine => {
    const span: Span = [first.start, last.end];
    return { number, line: first.number, span, contentSpan, text: words, locator, parts };
  };

  const written = quoteAndLocator(content, contentSpan[0]);
  if (!written) return bankLine(wordsAt(contentSpan), "", null);
  const parts = { text: trimSpan(text, written.text), locator: trimSpan(text, written.locator) };
  const locator = wordsAt(parts.locator).replace(MARK_THEN_ESCAPED_BAR, "$1$2");
  return bankLine(wordsAt(parts.text), locator, parts);
}

/** The lines of every bank, numbered straight through. */
export function readBank(text: string, outline: Outline): Bank {
  const entries: Entry[] = [];
  const strayQuoteLines: number[] = [];
  for (const line of sectionsWithRole(outline, "bank").flatMap(({ lines }) => lines)) {
    const open = entries.at(-1);
    const mayBeWrapped = open?.hasLocator === false && indentOf(line.text) > 0;
    if (line.text.trim() === "" || (isDivider(line.text) && !mayBeWrapped)) continue;
    const offset = contentOffset(line.text);
    if (open && continues(open, line)) {
      open.hasLocator ||= holdsMarkThenBar(open.last.text + line.text);
      open.last = line;
    } else if (offset !== null) {
      const hasLocator = holdsMarkThenBar(line.text);
      entries.push({ first: line, last: line, contentStart: line.start + offset, hasLocator });
    } else if (holdsMarkThenBar(line.text)) {
      strayQuoteLines.push(line.number);
    }
  }
  return { lines: entries.map((entry, at) => readEntry(text, entry, at + 1)), strayQuoteLines };
}

/** A bar after a quotation mark in a locator would be taken for the end of the quote. */
export function escapeLocator(locator: string): string {
  return locator.replace(MARK_THEN_BAR, "$1\\$2");
}
