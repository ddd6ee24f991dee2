import { widthOf } from "@/lib/documents/pdf/geometry";
import {
  endsSentence,
  isBold,
  isSameSize,
  type Paragraph,
  textOf,
} from "@/lib/documents/pdf/layout";
import { BULLET } from "@/lib/documents/pdf/paragraphs";
import { hasUnspacedScript } from "@/lib/text/characters";
import { itemAt } from "@/lib/text/item-at";

export interface Flow {
  /** Page by page, and within a page in reading order. */
  body: Paragraph[];
  /** Figures and tables that stood in the middle of a sentence which goes on overleaf. */
  displaced: Paragraph[];
}

const CAPTION =
  /^(?:fig(?:ure|\.)?|tab(?:le|\.)|algorithm|listing|box|exhibit|図|表|图) ?[A-Z]?[\dIVX]+(?:[-–.]\d+)*(?:[.:：]| [^a-z]|$)/i;
/** In ems: a line that is shorter did not stop for lack of room. */
const SHORTEST_FULL_LINE = 10;
/** A full-page figure may stand between the two halves of a sentence. */
const MOST_PAGES_AHEAD = 2;
/** A chart's labels are a paragraph each. This bounds the work. */
const MOST_PARAGRAPHS_AHEAD = 300;

/** Joins paragraphs that a column, a page or a figure has cut in two. */
export function joinAcrossBreaks(paragraphs: Paragraph[]): Flow {
  const queue = [...paragraphs];
  const flow: Flow = { body: [], displaced: [] };
  for (let index = 0; index < queue.length; index++) {
    const paragraph = itemAt(queue, index);
    flow.body.push(paragraph);
    if (!isUnfinished(paragraph)) continue;
    const ahead = queue.slice(index + 1, index + 1 + MOST_PARAGRAPHS_AHEAD);
    const distance = distanceToRest(paragraph, ahead);
    const rest = ahead[distance];
    if (!rest) continue;

    rest.continues = true;
    const between = ahead.slice(0, distance);
    flow.displaced.push(...between.filter(({ page }) => page !== rest.page));
    queue.splice(
      index + 1,
      distance + 1,
      rest,
      ...between.filter(({ page }) => page === rest.page),
    );
  }
  return flow;
}

function isUnfinished(paragraph: Paragraph): boolean {
  const last = itemAt(paragraph.lines, -1);
  // Ragged lines fall short of the longest by up to a quarter.
  const isFull = widthOf(last) > Math.max(SHORTEST_FULL_LINE * last.size, 0.7 * widthOf(paragraph));
  return (isFull && !endsSentence(textOf(last))) || /\p{L}-$/u.test(textOf(last));
}

/** How many paragraphs stand before the one that goes on from `start`; -1 if none does. */
function distanceToRest(start: Paragraph, ahead: Paragraph[]): number {
  const { size } = itemAt(start.lines, -1);
  let hasPassedCaption = false;
  for (const [distance, next] of ahead.entries()) {
    if (next.page > start.page + MOST_PAGES_AHEAD) break;
    const first = itemAt(next.lines, 0);
    const text = textOf(first);
    if (CAPTION.test(text)) {
      hasPassedCaption = true;
      continue;
    }
    if (!isSameSize(first.size, size)) {
      // Larger type is a heading, and no sentence runs past one.
      if (first.size > size && /\p{L}{4}/u.test(text) && !hasPassedCaption) break;
      continue;
    }
    const isAfterBreak = next.page > start.page || next.top < start.bottom - size;
    const isItem = BULLET.test(itemAt(first.words, 0).text);
    const isProse = widthOf(next) > 0.7 * widthOf(start) || endsSentence(text);
    const isLowerCase = /^\p{Ll}/u.test(text);
    if (distance === 0 && isLowerCase) return distance;
    if (isAfterBreak && isProse && !isItem && !isBold(first)) {
      const isCaseless = /^\p{Lo}/u.test(text) || hasUnspacedScript(text.charAt(0));
      const isSure = isLowerCase || isCaseless || start.lines.length > 1;
      if (isSure) return distance;
    }
    if (!isAfterBreak || (isProse && next.lines.length > 1) || isItem) break;
  }
  return -1;
}
