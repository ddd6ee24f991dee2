import type { Span } from "@/lib/text/span";
import { indentOf, isDivider, markerLength, unwrap, type Line } from "./lines";
import type { OutlineSection } from "./outline";

/** A bullet with all that is nested under it, a paragraph, or a table's row. */
export interface Item {
  isBullet: boolean;
  line: number;
  /** On one line, without its bullet. */
  text: string;
  span: Span;
  contentSpan: Span;
}

interface OpenItem {
  first: Line;
  last: Line;
  marker: number;
}

function widthOfIndent(line: string): number {
  return indentOf(line.replaceAll("\t", "    "));
}

function belongsTo({ first, last, marker }: OpenItem, { number, text }: Line): boolean {
  const isAdjacent = number === last.number + 1;
  const isBullet = markerLength(text) > 0;
  const isTableRow = text.trimStart().startsWith("|");
  if (text.startsWith(">") && !isBullet) return true;
  if (marker === 0) return isAdjacent && !isBullet && !isTableRow;
  // One space is a slip of the hand. Nesting takes two, or a tab.
  const isNested = widthOfIndent(text) >= widthOfIndent(first.text) + 2;
  return isNested || (isAdjacent && !isBullet);
}

function itemsOf(text: string, { lines }: OutlineSection): Item[] {
  const items: OpenItem[] = [];
  let open: OpenItem | null = null;
  for (const line of lines) {
    if (line.text.trim() === "") continue;
    if (isDivider(line.text)) {
      open = null;
    } else if (open && belongsTo(open, line)) {
      open.last = line;
    } else {
      open = { first: line, last: line, marker: markerLength(line.text) };
      items.push(open);
    }
  }
  return items.map(({ first, last, marker }) => {
    const contentSpan: Span = [first.start + marker, last.end];
    return {
      isBullet: marker > 0,
      line: first.number,
      text: unwrap(text.slice(...contentSpan), { isBlockQuote: true }),
      span: [first.start, last.end],
      contentSpan,
    };
  });
}

export function readItems(text: string, sections: readonly OutlineSection[]): Item[] {
  return sections.flatMap((section) => itemsOf(text, section)).filter((item) => item.text !== "");
}

const BARE_NOTHING =
  /^\W*(?:none|n\/a|nothing|not applicable)(?:\s+(?:stated|given|found))?\s*(?:[.;:,(–—-]|$)/i;
const NOTHING_OF_THE_KIND =
  /(?:^\W*|\b(?:source|it|there)\b[^.]{0,30}\b)(?:no|not \w+ any)\s+(?:\w+\s+)?(?:findings?|rules?|normative|leads?)\b/i;

/** A section may say that the source gives it nothing. That is no finding, rule or lead. */
export function saysThereIsNothing({ text }: Item): boolean {
  return BARE_NOTHING.test(text) || (NOTHING_OF_THE_KIND.test(text) && !/\d|\bbinds\b/.test(text));
}
