import type { BlockShape } from "@/lib/documents/reading-builder";

/** Below every true heading. */
export const BOLD_LINE_LEVEL = 7;

export const BOLD_LINE: BlockShape = { kind: "heading", level: BOLD_LINE_LEVEL, bold: true };

const LONGEST_BOLD_HEADING = 120;

/** Whether a paragraph that is wholly bold stands for a heading, and is no emphatic sentence. */
export function couldBeHeading(text: string): boolean {
  return text.length <= LONGEST_BOLD_HEADING && !/[.!。]$|\n/.test(text.trim());
}
