// The browser imports this file too.

/** Thousands of pages, and as base64 still within what one request may carry. */
export const MOST_ATTACHED_BYTES = 8 * 1024 * 1024;

export const ATTACHED_TOO_LARGE =
  "An attached text may be 8 MB at most. Check that it is plain text.";

/** A text may stand in for a file only where its reader could not do the job. */
export function takesAttachedText(reading: { format: string; pagesWithoutText: number }): boolean {
  return reading.format === "pdf" && reading.pagesWithoutText > 0;
}
