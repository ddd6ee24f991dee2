import { blockText } from "@/lib/documents/blocks";
import type { Reading } from "@/lib/documents/reading-builder";

/** A masthead or a date may stand above a title. */
const OPENING_BLOCKS = 3;

/**
 * The title that the file states, or else its first heading, unless that is only the first of
 * several chapters or sections.
 */
export function titleOf(reading: Reading, stated: string | undefined): string | undefined {
  const [first, ...others] = reading.blocks.filter(({ kind }) => kind === "heading");
  if (!first) return stated;
  const heading = blockText(reading, first);
  // Word used to fill in the title with the opening words, as far as the first full stop.
  if (stated !== undefined) return heading.startsWith(`${stated}.`) ? heading : stated;

  const rank = first.level ?? 1;
  const opensDocument = rank === 1 && reading.blocks.indexOf(first) < OPENING_BLOCKS;
  const headsTheRest = others.every(({ level = 1 }) => level > rank);
  return opensDocument || headsTheRest ? heading : undefined;
}
