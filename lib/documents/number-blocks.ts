import type { Block } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";

/** Paragraphs so far under one heading, in each of the ways that people count them. */
interface Counts {
  proseOnly: number;
  withListsAndTables: number;
  everything: number;
}

const noCounts = (): Counts => ({ proseOnly: 0, withListsAndTables: 0, everything: 0 });

/** Gives each block its heading and its paragraph numbers. Every reader ends with this. */
export function numberBlocks(blocks: Block[]): void {
  const openHeadings: number[] = [];
  let counts = noCounts();
  let sinceTrueHeading = 0;

  blocks.forEach((block, index) => {
    if (block.kind === "heading") closeHeadings(blocks, openHeadings, block.level ?? 1);
    const heading = openHeadings.at(-1);
    if (heading !== undefined) block.heading = heading;

    if (block.kind === "heading") {
      openHeadings.push(index);
      counts = noCounts();
      sinceTrueHeading = block.bold ? sinceTrueHeading + 1 : 0;
      return;
    }
    if (!continuesGroup(block, blocks[index - 1])) {
      count(counts, block);
      sinceTrueHeading++;
    }
    block.paragraph = counts.proseOnly;
    const others = [counts.withListsAndTables, counts.everything];
    if (counts.everything !== counts.proseOnly) block.otherCounts = [...new Set(others)];
    if (heading !== undefined && blocks[heading]?.bold) block.countPastBold = sinceTrueHeading;
  });
}

function closeHeadings(blocks: Block[], open: number[], level: number): void {
  while (open.length > 0 && (blocks[itemAt(open, -1)]?.level ?? 1) >= level) open.pop();
}

function count(counts: Counts, { kind }: Block): void {
  // What opens a section has no paragraph before it to belong to.
  const opensSection = counts.everything === 0;
  if (kind === "paragraph" || kind === "quotation" || opensSection) counts.proseOnly++;
  if (kind !== "code" || opensSection) counts.withListsAndTables++;
  counts.everything++;
}

/** Whether the block is a further part of the list or table that the one before belongs to. */
function continuesGroup(block: Block, previous: Block | undefined): boolean {
  if (block.kind === "table-row" && previous?.kind === "table-row") return true;
  if (block.item === undefined || previous?.item === undefined) return false;
  return !(block.level === 1 && block.item === 1 && block.marker !== undefined);
}
