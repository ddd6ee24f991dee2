import { describeLocation, outermostItem } from "@/lib/checks/locator/describe";
import { namesAnything, namesPath } from "@/lib/checks/locator/headings";
import { notesNamed } from "@/lib/checks/locator/notes";
import { namesPage } from "@/lib/checks/locator/pages";
import type { Locator, Range } from "@/lib/checks/locator/parse";
import { isSpokenDuring, spokenDuring, timesIn } from "@/lib/checks/locator/times";
import type { LocatorResult } from "@/lib/checks/quote/result";
import { blockIndexesIn, headingPath, pagesOf } from "@/lib/documents/blocks";
import type { Block, Document, Page } from "@/lib/documents/document";
import type { Span } from "@/lib/text/span";

/** Judges a locator against the spans where its quote was found. */
export function checkLocator(
  document: Document,
  written: string,
  locator: Locator,
  spans: Span[] | null,
): LocatorResult {
  if (!spans?.[0]) return { written, status: "unchecked", actual: null };
  const actual = describeLocation(document, spans[0][0]);
  if (leadsTo(document, locator, spans)) return { written, status: "ok", actual };
  return { written, status: isReadable(document, locator) ? "wrong" : "unreadable", actual };
}

/** Whether the locator names a page, a time, a note or a paragraph that the spans touch. */
export function leadsTo(document: Document, locator: Locator, spans: Span[]): boolean {
  if (locator.estimated) return false;
  if (locator.pages && document.pages.length > 0) {
    return pagesOf(document, spans).some((page) => namesPage(document.pages, locator, page));
  }
  const { cues } = document;
  const times = cues && timesIn(locator.text);
  if (times) return spans.some((span) => isSpokenDuring(cues, span, times));
  return spans.some((span) =>
    blockIndexesIn(document, span).some((index) => namesBlock(document, locator, index)),
  );
}

/** Where the locator points. It reads every block, so it is for the rare quote that needs it. */
export function placesNamed(document: Document, locator: Locator): Span[] {
  if (locator.pages) return pagesNamed(document, locator).map(({ span }) => span);
  const times = document.cues && timesIn(locator.text);
  if (document.cues && times) return spokenDuring(document.cues, times);
  return document.blocks
    .filter((_, index) => namesBlock(document, locator, index))
    .map(({ span }) => span);
}

export function pagesNamed(document: Document, locator: Locator): Page[] {
  return document.pages.filter((_, index) => namesPage(document.pages, locator, index + 1));
}

function isReadable({ blocks, cues }: Document, locator: Locator): boolean {
  if (locator.estimated) return false;
  if (locator.pages || (cues && timesIn(locator.text))) return true;
  if (blocks.at(-1)?.note && notesNamed(locator.text).length > 0) return true;
  if (!locator.paragraphs) return false;
  const hasHeadings = blocks[0]?.kind === "heading" || blocks.at(-1)?.heading !== undefined;
  return !hasHeadings || namesAnything(locator.rest);
}

function namesBlock(document: Document, locator: Locator, index: number): boolean {
  const block = document.blocks[index];
  const { paragraphs, items, rest } = locator;
  if (block?.note) return notesNamed(locator.text).includes(block.note);
  if (!block || !paragraphs) return false;
  if (items && !holdsAny(items, itemNumbers(document, block, index))) return false;

  const counts = block.kind === "heading" ? [0] : [block.paragraph, ...(block.otherCounts ?? [])];
  if (holdsAny(paragraphs, counts) && namesPath(document, rest, headingPath(document, block))) {
    return true;
  }
  if (!holdsAny(paragraphs, [block.countPastBold])) return false;
  return namesPath(document, rest, headingPath(document, block).slice(0, -1));
}

function itemNumbers(document: Document, block: Block, index: number): (number | undefined)[] {
  return [block.item, outermostItem(document, index), Number.parseInt(block.marker ?? "", 10)];
}

function holdsAny([first, last]: Range, numbers: (number | undefined)[]): boolean {
  return numbers.some((number) => number !== undefined && number >= first && number <= last);
}
