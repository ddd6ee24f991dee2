import type { HiddenText, Page } from "@/lib/documents/document";
import { bodyStyleOf } from "@/lib/documents/pdf/body-style";
import { columnsOf } from "@/lib/documents/pdf/columns";
import { joinAcrossBreaks } from "@/lib/documents/pdf/flow";
import { separateFootnotes } from "@/lib/documents/pdf/footnotes";
import { findFurniture, type Furniture } from "@/lib/documents/pdf/furniture";
import { headingLevels } from "@/lib/documents/pdf/headings";
import {
  type BodyStyle,
  type Line,
  type Paragraph,
  paragraphText,
} from "@/lib/documents/pdf/layout";
import { withoutLineNumbers } from "@/lib/documents/pdf/line-numbers";
import { linesOf } from "@/lib/documents/pdf/lines";
import { isOnlyPageNumber, withImpliedNumbers } from "@/lib/documents/pdf/page-numbers";
import { paragraphsOf } from "@/lib/documents/pdf/paragraphs";
import type { PageContent } from "@/lib/documents/pdf/read-page";
import { groupBy } from "@/lib/documents/pdf/tally";
import { Writer } from "@/lib/documents/pdf/writer";
import type { Reading } from "@/lib/documents/reading-builder";
import { itemAt } from "@/lib/text/item-at";

interface PageLayout {
  body: Paragraph[];
  asides: Paragraph[];
}

/** The body of every page comes first, unbroken. What was set aside follows, page by page. */
export function composeReading(
  contents: PageContent[],
  fileLabels: string[],
): Omit<Reading, "notices"> {
  const style = bodyStyleOf(contents.flatMap(({ pieces }) => pieces));
  const furniture = findFurniture(contents, style);
  const layouts = contents.map((content, page) =>
    layOut(content, page, itemAt(furniture, page), style),
  );
  const flow = joinAcrossBreaks(layouts.flatMap(({ body }) => body));
  const bodies = groupBy(flow.body, ({ page }) => page);
  const displaced = groupBy(flow.displaced, ({ page }) => page);
  const printed = withImpliedNumbers(furniture.map(({ number }) => number));

  const writer = new Writer(headingLevels(flow.body, style));
  const pages = contents.map((_, index): Page => {
    const lines: Page["lines"] = [];
    const span = writer.writeAll(bodies.get(index) ?? [], lines);
    return { span, ...labelsOf(index + 1, printed[index], fileLabels[index]), lines };
  });
  pages.forEach((page, index) => {
    const asides = [...(displaced.get(index) ?? []), ...itemAt(layouts, index).asides];
    page.aside = writer.writeAll(asides, page.lines ?? []);
    if (displaced.has(index) && !bodies.has(index)) page.isAllAside = true;
  });
  const hidden = contents.flatMap((content, index): HiddenText[] =>
    content.hidden.map((text) => ({ ...text, at: itemAt(pages, index).span[0] })),
  );
  return { text: writer.text, blocks: writer.blocks, noteMarks: writer.noteMarks, pages, hidden };
}

function layOut(
  content: PageContent,
  page: number,
  furniture: Furniture,
  documentStyle: BodyStyle,
): PageLayout {
  const atEdges = new Set(furniture.rows.flat());
  const pieces = withoutLineNumbers(content.pieces.filter((piece) => !atEdges.has(piece)));
  const style = bodyStyleOf(pieces, documentStyle);
  const read = (part: Line[]): Paragraph[] =>
    columnsOf(part, style.isRightToLeft).flatMap((column) =>
      paragraphsOf(linesOf(column, style.isRightToLeft), page, style),
    );

  // A page may be mostly footnotes, or a whole appendix may be set smaller than the rest.
  const size = Math.max(style.size, documentStyle.size);
  const { body, notes } = separateFootnotes(read(pieces), { ...style, size });
  const margins = [...content.turned, ...furniture.rows].flatMap(read);
  return {
    body,
    asides: [
      ...notes,
      ...margins.filter((paragraph) => !isOnlyPageNumber(paragraphText(paragraph))),
    ],
  };
}

/** The number that a reader sees on the page is the one to cite. */
function labelsOf(
  place: number,
  printed: string | undefined,
  inFile: string | undefined,
): Pick<Page, "label" | "otherLabel"> {
  const fileLabel = inFile?.trim().slice(0, 40) || undefined;
  const label = printed ?? fileLabel ?? String(place);
  return fileLabel && fileLabel !== label ? { label, otherLabel: fileLabel } : { label };
}
