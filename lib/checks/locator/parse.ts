import { isAscii } from "@/lib/text/characters";
import { foldText } from "@/lib/text/fold";

export type Range = [first: number, last: number];

/** A locator as someone typed it. A part that it does not name is null. */
export interface Locator {
  /** All of it, folded. Times and notes are read from this, for the few sources that have them. */
  text: string;
  /** Page numbers or labels, such as "12" or "iv". */
  pages: [first: string, last: string] | null;
  /** The same words read as pages numbered by chapter, such as "5-16", if they can be. */
  chapterPages: [first: string, last: string] | null;
  /** Paragraph 0 is the heading itself. */
  paragraphs: Range | null;
  items: Range | null;
  /** The other words, as `plainWords` gives them: the headings, and words such as "section". */
  rest: string;
  estimated: boolean;
}

const CARDINALS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

const NUMBER = `(\\d+|${CARDINALS.join("|")})(?![a-z\\d])`;
const ORDINAL = `\\b(\\d+(?:st|nd|rd|th)|${ORDINALS.join("|")})`;
const TO = " ?(?:-|to|and|&) ?";

/** "paragraph 2", "paras. 2-3" and "second paragraph". */
function numbered(word: string): RegExp[] {
  return [
    new RegExp(`(?:${word})[.:]? ?(?:#|no\\.? ?)?${NUMBER}(?:${TO}${NUMBER})?`, "g"),
    new RegExp(`${ORDINAL} (?:${word})(?![a-z])`, "g"),
  ];
}

const PARAGRAPH = numbered("\\b(?:paragraphs?|paras?|pars?|pgph)|¶¶?");
const ITEM = numbered("\\b(?:(?:list|numbered) )?(?:items?|bullets?(?: points?)?|points?|steps?)");
const ROW = numbered("\\b(?:table )?(?:rows?|lines?|sentences?)");
/** A drafter who was given the raw Markdown copies "{#methods}" with its heading. */
const HEADING_ANCHOR = /\{:? ?#[^{}]*\}/g;
const THE_HEADING = /(?:[>,] ?|\()(?:heading|title)\)?$/;

const LABEL = "((?:[a-z]-?|[a-z]{2}-)?\\d+|[ivxlc]+)(?![a-z\\d])";
const PAGE = new RegExp(
  `\\b(?:pages?|pp?|pgs?)(?:[.:] ?| |(?=\\d))${LABEL}(?:${TO}${LABEL})?|^(\\d+)(?:-(\\d+))?$`,
);

const CHAPTER_LABEL = "((?:[a-z]{1,2}|\\d+)[-.]\\d+)(?![a-z\\d])";
const CHAPTER_PAGE = new RegExp(
  `(?:\\b(?:pages?|pp?|pgs?)[.:]? ?|^)${CHAPTER_LABEL}(?:${TO}${CHAPTER_LABEL})?`,
);

const PLACE = "(?:pp?\\b|p\\d|pg|page|par|¶)";
const ESTIMATE = new RegExp(
  [
    `(?:\\b(?:about|around|near|circa|ca?\\.|roughly|probably|maybe|perhaps|approx[a-z]*\\.?) |[~≈] ?)${PLACE}`,
    `${PLACE}[a-z]*\\.? ?(?:[~≈]|about|around|approx|c\\.)`,
    "\\d[ ,(]*(?:\\?|-?ish|or so|or \\d|or thereabouts|approx[a-z]*|est|estimated?|roughly|probably)[.)]*$",
    "^(?:approx|approximately|estimated)\\b",
  ].join("|"),
);

export function parseLocator(written: string): Locator {
  const text = foldText(written.slice(0, 2000).replace(HEADING_ANCHOR, ""), true);
  const page = PAGE.exec(text);
  const firstPage = page?.[1] ?? page?.[3];
  const [, firstInChapter, lastInChapter] = (page && CHAPTER_PAGE.exec(text)) ?? [];
  const lastPage = page?.[2] ?? page?.[4] ?? firstPage;

  // Headings come first and may hold such words as "Step 2", so items are looked for after.
  const paragraph = lastMatch(PARAGRAPH, text) ?? THE_HEADING.exec(text);
  const before = text.slice(0, paragraph?.index);
  const after = paragraph ? text.slice(paragraph.index + paragraph[0].length) : "";
  const item = /^[ ,;>(]*(?:of|in|under)\b/.test(after) ? null : lastMatch(ITEM, after);
  const row = lastMatch(ROW, after);

  return {
    text,
    pages: firstPage && lastPage ? [firstPage, lastPage] : null,
    chapterPages: firstInChapter ? [firstInChapter, lastInChapter ?? firstInChapter] : null,
    paragraphs: paragraph && rangeOf(paragraph),
    items: item && rangeOf(item),
    rest: plainWords(`${before} ${after.replace(item?.[0] ?? "", "").replace(row?.[0] ?? "", "")}`),
    // A heading may be called "About page 3", so only the last step of a path is looked at.
    estimated: ESTIMATE.test(text.slice(text.lastIndexOf(">") + 1).trim()),
  };
}

/** Small letters and digits with single spaces, which is how names of headings are compared. */
export function plainWords(text: string): string {
  const folded = foldText(text, true);
  return folded
    .replaceAll("&", " and ")
    .replace(/(?<=\d)\.(?=\d)/g, "·")
    .replace(isAscii(folded) ? /[^a-z\d·]+/g : /[^\p{L}\p{N}\p{M}·]+/gu, " ")
    .trim();
}

function lastMatch(patterns: RegExp[], text: string): RegExpExecArray | null {
  if (text === "") return null;
  for (const pattern of patterns) {
    let last: RegExpExecArray | null = null;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) last = match;
    if (last) return last;
  }
  return null;
}

function rangeOf([, first, last]: RegExpExecArray): Range {
  return first === undefined ? [0, 0] : [numberOf(first), numberOf(last ?? first)];
}

function numberOf(word: string): number {
  if (/^\d/.test(word)) return Number.parseInt(word, 10);
  return Math.max(CARDINALS.indexOf(word), ORDINALS.indexOf(word)) + 1;
}
