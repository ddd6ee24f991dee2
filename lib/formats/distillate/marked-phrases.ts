import type { Span } from "@/lib/text/span";

/** Words between quotation marks: a quote, a term or a label. */
export interface MarkedPhrase {
  span: Span;
  markedSpan: Span;
}

const CLOSERS: Record<string, string> = { "“": "”", "„": "“”", "«": "»", "「": "」", "『": "』" };
const STRAIGHT_OR_CURLY = ['"', "“", "”"];
const BEFORE_AN_OPENER = /[\s([{:=—–*_>|：-]/;

function opensHere(text: string, at: number): boolean {
  const isAfterBreak = at === 0 || BEFORE_AN_OPENER.test(text.charAt(at - 1));
  const next = text.slice(at + 1, at + 3);
  return isAfterBreak && /^[^\s,;:)]/.test(next) && !/^\.(?![.\w])/.test(next);
}

function closeOfPair(text: string, open: number, closers: string): number | null {
  let depth = 1;
  for (let at = open + 1; at < text.length; at++) {
    if (text[at] === text[open]) depth++;
    else if (closers.includes(text.charAt(at)) && --depth === 0) return at;
  }
  return null;
}

/** Straight marks look alike, so what stands around each tells whether it opens or closes. */
function closeOfStraight(text: string, open: number): number | null {
  let depth = 1;
  for (let at = text.indexOf('"', open + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    if (text[at - 1] === "\\") continue;
    if (opensHere(text, at)) {
      depth++;
      continue;
    }
    const next = text.indexOf('"', at + 1);
    const isInchMark = /\d/.test(text.charAt(at - 1)) && next >= 0 && !opensHere(text, next);
    if (!(isInchMark && depth === 1) && --depth === 0) return at;
  }
  return null;
}

/** The last mark before the next phrase, since an earlier one may be a plural's apostrophe. */
function closeOfSingle(text: string, open: number): number | null {
  let close: number | null = null;
  for (let at = open + 1; at < text.length; at++) {
    const mark = text.charAt(at);
    const opensDouble = '"“'.includes(mark) && opensHere(text, at);
    if (opensDouble && (close !== null || /:\s*$/.test(text.slice(at - 2, at)))) break;
    if (!"'‘’".includes(mark)) continue;
    if (opensHere(text, at)) break;
    if (!/[\p{L}\p{N}]/u.test(text.charAt(at + 1))) close = at;
  }
  return close;
}

/** A quote that is closed badly, or never, is still a quote and must be checked. */
function closeOfUnbalanced(text: string, open: number): number {
  const last = Math.max(...STRAIGHT_OR_CURLY.map((mark) => text.lastIndexOf(mark)));
  return last > open ? last : text.trimEnd().length;
}

function closeOf(text: string, at: number): number | null {
  const mark = text.charAt(at);
  const closers = CLOSERS[mark];
  if (closers) return closeOfPair(text, at, closers) ?? closeOfUnbalanced(text, at);
  if (!opensHere(text, at)) return null;
  if (mark === '"') return closeOfStraight(text, at) ?? closeOfUnbalanced(text, at);
  return closeOfSingle(text, at);
}

/** The outermost phrases in order. Quotation marks inside `code` belong to the code. */
export function markedPhrases(text: string): MarkedPhrase[] {
  const phrases: MarkedPhrase[] = [];
  const openers = /`[^`]*`|["“„«「『'‘]/g;
  for (let found = openers.exec(text); found; found = openers.exec(text)) {
    const close = found[0].startsWith("`") ? null : closeOf(text, found.index);
    if (close === null) continue;
    const markedEnd = Math.min(close + 1, text.length);
    phrases.push({ span: [found.index + 1, close], markedSpan: [found.index, markedEnd] });
    openers.lastIndex = markedEnd;
  }
  return phrases;
}
