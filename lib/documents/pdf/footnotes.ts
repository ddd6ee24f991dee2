import { sharedWidth } from "@/lib/documents/pdf/geometry";
import {
  type BodyStyle,
  isSameSize,
  type Line,
  type Paragraph,
  type Word,
} from "@/lib/documents/pdf/layout";
import { itemAt } from "@/lib/text/item-at";

const MARK = /^(?:\p{Nd}{1,3}|[*∗†‡§¶]{1,3}|[a-z])$/u;
const CITATIONS = /^[[(]?\d{1,3}(?:[,–−-]\d{1,3})*[,\])]?$/;
const RAISED_FORMS: Record<string, string> = { "-": "⁻", "−": "⁻", "–": "⁻", "+": "⁺" };
const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Takes a page's footnotes out of its paragraphs, and their marks out of its sentences. */
export function separateFootnotes(
  paragraphs: Paragraph[],
  style: BodyStyle,
): { body: Paragraph[]; notes: Paragraph[] } {
  const lines = paragraphs.flatMap((paragraph) => paragraph.lines);
  const raised = lines.flatMap(({ words }) => words.slice(1).filter(({ isRaised }) => isRaised));
  const references = new Set(raised.flatMap(({ text }) => text.split(",")));
  const isSmall = ({ size }: Paragraph): boolean =>
    size < style.size && !isSameSize(size, style.size);

  const marked = paragraphs.filter((paragraph) => {
    const first = openingWord(paragraph);
    if (!MARK.test(markOf(paragraph))) return false;
    const signs = [first.isRaised, isSmall(paragraph), references.has(markOf(paragraph))];
    return signs.filter(Boolean).length >= 2;
  });
  const starts = marked.filter((note) =>
    paragraphs.every((other) => !isUnder(other, note) || marked.includes(other) || isSmall(other)),
  );
  const notes = paragraphs.filter((paragraph) =>
    starts.some((note) => note === paragraph || isUnder(paragraph, note)),
  );

  const marks = new Set(starts.map(markOf));
  for (const line of lines) settleRaisedWords(line, marks);
  for (const {
    lines: [first],
  } of starts) {
    if (first?.words[1] && itemAt(first.words, 0).isRaised) first.words[1].gap = "space";
  }
  return { body: paragraphs.filter((paragraph) => !notes.includes(paragraph)), notes };
}

function openingWord({ lines }: Paragraph): Word {
  return itemAt(itemAt(lines, 0).words, 0);
}

function markOf(paragraph: Paragraph): string {
  return openingWord(paragraph).text.replace(/[.)]$/, "");
}

function isUnder(lower: Paragraph, upper: Paragraph): boolean {
  return lower.top > upper.top && sharedWidth(lower, upper) > 0;
}

/** Drops reference marks. Other raised numbers are written raised, so that 10³ is never 103. */
function settleRaisedWords(line: Line, marks: Set<string>): void {
  const kept: Word[] = [];
  let followsMark = false;
  for (const word of line.words) {
    const before = kept.at(-1);
    if (word.isRaised && before && isReference(word.text, before.text, marks)) {
      before.mark = (before.mark ?? "") + word.text;
      followsMark = true;
      continue;
    }
    if (followsMark && word.gap === "none" && /^[\p{L}\p{N}]/u.test(word.text)) word.gap = "room";
    followsMark = false;
    if (word.isRaised && /^[-−–+]?\d+$/.test(word.text)) {
      word.text = word.text.replace(
        /./g,
        (sign) => RAISED_FORMS[sign] ?? RAISED_DIGITS.charAt(Number(sign)),
      );
    }
    kept.push(word);
  }
  line.words = kept;
}

function isReference(text: string, before: string, marks: Set<string>): boolean {
  // A power follows a number or a symbol of a letter or two. A year is not raised to one.
  const couldBePower =
    /(?:^|[^\p{L}])[a-zA-Zµμα-ω]{1,2}$|\d$/u.test(before) && !/\b(?:19|20)\d\d$/.test(before);
  const isSquareOrCube = /^[23]$/.test(text);
  if (text.split(",").every((mark) => marks.has(mark))) {
    return !couldBePower || (!isSquareOrCube && !/^\d+$/.test(before));
  }
  // With no note on this page, it may still point to an endnote or a list of works.
  if (!CITATIONS.test(text)) return false;
  return /[.,;:!?”"’。、]$/.test(before) || (/\p{L}{4}$/u.test(before) && !isSquareOrCube);
}
