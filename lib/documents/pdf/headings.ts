import {
  type BodyStyle,
  isBold,
  isSameSize,
  type Paragraph,
  paragraphText,
} from "@/lib/documents/pdf/layout";

const LONGEST_HEADING = { lines: 3, characters: 160 };
const DEEPEST_LEVEL = 6;

/** The level of each paragraph that is a heading: larger type is higher, and bold body type last. */
export function headingLevels(paragraphs: Paragraph[], style: BodyStyle): Map<Paragraph, number> {
  const headings = paragraphs.filter(
    (paragraph, index) => !paragraphs[index + 1]?.continues && isHeading(paragraph, style),
  );
  const sizes = [...new Set(headings.map(({ size }) => Math.round(size)))].sort(
    (first, second) => second - first,
  );
  return new Map(
    headings.map((heading) => [
      heading,
      Math.min(sizes.indexOf(Math.round(heading.size)) + 1, DEEPEST_LEVEL),
    ]),
  );
}

function isHeading(paragraph: Paragraph, style: BodyStyle): boolean {
  if (paragraph.continues || paragraph.lines.length > LONGEST_HEADING.lines) return false;
  const text = paragraphText(paragraph);
  if (text.length > LONGEST_HEADING.characters || !/\p{L}{2}/u.test(text)) return false;
  // A sentence, or an entry in a table of contents.
  if (/[.,;。]$|\. ?\. ?\./.test(text)) return false;
  if (isSameSize(paragraph.size, style.size)) return paragraph.lines.every(isBold);
  return paragraph.size > style.size;
}
