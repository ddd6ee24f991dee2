import { itemAt } from "@/lib/text/item-at";
import { type Span, trimSpan } from "@/lib/text/span";

export interface Quotation {
  /** With its marks. */
  outer: Span;
  /** The words alone, less a comma that only leads on to "she said". */
  inner: Span;
  /** False when it runs on into the next paragraph. */
  isClosed: boolean;
}

/** Each opening mark, and those that can close it. People mix straight and curly ones. */
const CLOSERS: Record<string, string> = {
  '"': '"”',
  "“": '”"',
  "”": "”",
  "„": '“”"',
  "«": "»",
  "»": "«",
  "「": "」",
  "『": "』",
  "‘": "’'",
  "'": "'’",
};
const MARK = /["“”„«»「」『』‘’']/g;
const SINGLE = /['‘’]/;
/** Their shape does not tell whether they open or close. */
const TWO_WAY = /["'”»]/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** 'em, 'til and '90s. */
const ELISION = /^(?:\d\ds?|em|til|tis|twas|n|cause)\b/i;

function standsToOpen(text: string, at: number): boolean {
  return /^$|[\s([—–:"“'‘-]/.test(text.charAt(at - 1)) && /\S/.test(text.charAt(at + 1));
}

function standsToClose(text: string, at: number): boolean {
  return /\S/.test(text.charAt(at - 1)) && !WORD_CHARACTER.test(text.charAt(at + 1));
}

function opens(text: string, at: number, laterMarks: number[]): boolean {
  const mark = text.charAt(at);
  if (!(mark in CLOSERS)) return false;
  if (SINGLE.test(mark)) return standsToOpen(text, at) && !ELISION.test(text.slice(at + 1, at + 7));
  if (!TWO_WAY.test(mark) || standsToOpen(text, at)) return true;
  // A mark with its space on the wrong side still opens, if it has a partner and is not 5" long.
  const partners = laterMarks.filter((later) => text[later] === mark);
  return mark === '"' && partners.length % 2 === 1 && !/\d/.test(text.charAt(at - 1));
}

/** In 'the players' union is wrong', only the last mark closes. */
function closingSingle(text: string, candidates: number[]): number | undefined {
  const nextOpening = candidates.find((at) => text[at] !== "’" && /\s/.test(text.charAt(at - 1)));
  const closers = candidates.filter(
    (at) => at < (nextOpening ?? Infinity) && standsToClose(text, at),
  );
  return closers.find((at) => text[at - 1] !== "s") ?? closers[0];
}

function closingDouble(text: string, opener: string, laterMarks: number[]): number | undefined {
  const closers = CLOSERS[opener] ?? "";
  let depth = 0;
  for (const at of laterMarks) {
    const mark = text.charAt(at);
    const opensInner =
      mark === opener &&
      (!TWO_WAY.test(mark) ||
        (/\s/.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at + 1))));
    if (opensInner) depth++;
    else if (closers.includes(mark) && depth-- === 0) return at;
  }
  return laterMarks.findLast((at) => closers.includes(text.charAt(at)));
}

function closingOf(text: string, at: number, laterMarks: number[]): number | undefined {
  const opener = text.charAt(at);
  if (!SINGLE.test(opener)) return closingDouble(text, opener, laterMarks);
  const singles = laterMarks.filter((later) => SINGLE.test(text.charAt(later)));
  return closingSingle(text, singles);
}

/** No quotation holds more marks, and the bound keeps a paragraph full of them quick. */
const MARKS_AHEAD = 200;

/** The end of a quotation that a page or column broke, so that it has no opening mark here. */
const BROKEN_OFF = /^([^"“”]*[^\s,"“”]),?["”](?![\p{L}\p{N}])/u;

/** The outermost quotations of one paragraph. `isOpen` says that the one before ended in one. */
export function findQuotations(source: string, [base, limit]: Span, isOpen: boolean): Quotation[] {
  const text = source.slice(base, limit);
  const marks = Array.from(text.matchAll(MARK), ({ index }) => index);
  const quotations: Quotation[] = [];
  const [rest = "", restWords = ""] = (isOpen ? BROKEN_OFF.exec(text) : null) ?? [];
  let done = rest.length;
  if (done > 0) {
    quotations.push({
      outer: [base, base + done],
      inner: [base, base + restWords.length],
      isClosed: true,
    });
  }
  for (let index = 0; index < marks.length; index++) {
    const at = itemAt(marks, index);
    if (at < done) continue;
    const laterMarks = marks.slice(index + 1, index + 1 + MARKS_AHEAD);
    if (!opens(text, at, laterMarks)) continue;
    const closing = closingOf(text, at, laterMarks);
    // A lone single mark inside a paragraph is more likely an apostrophe.
    if (closing === undefined && SINGLE.test(text.charAt(at)) && at > 0) continue;
    done = closing === undefined ? text.length : closing + 1;
    const words = text.slice(at + 1, closing).replace(/,\s*$/, "");
    if (!WORD_CHARACTER.test(words)) continue;
    quotations.push({
      outer: [base + at, base + done],
      inner: trimSpan(source, [base + at + 1, base + at + 1 + words.length]),
      isClosed: closing !== undefined,
    });
  }
  return quotations;
}
