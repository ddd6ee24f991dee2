import { blockText } from "@/lib/documents/blocks";
import type { Reading } from "@/lib/documents/reading-builder";

/** A masthead or a date may stand above a title. */
const OPENING_BLOCKS = 3;

/** The first heading, unless it is only the first of several chapters or sections. */
export function titleFromHeadings(reading: Reading): string | undefined {
  const [first, ...others] = reading.blocks.filter(({ kind }) => kind === "heading");
  if (!first) return undefined;
  const rank = first.level ?? 1;
  const opensDocument = rank === 1 && reading.blocks.indexOf(first) < OPENING_BLOCKS;
  const headsTheRest = others.every(({ level = 1 }) => level > rank);
  return opensDocument || headsTheRest ? blockText(reading, first) : undefined;
}
