import type { Document } from "@/lib/documents/document";
import { originalOffset } from "@/lib/text/offset-map";
import type { Span } from "@/lib/text/span";

/**
 * Where a span of the reading lies in the decoded file, with the markup and line ends inside it.
 * Null for a format whose file is not text.
 */
export function fileSpan({ origin }: Document, [start, end]: Span): Span | null {
  if (!origin) return null;
  const fileStart = originalOffset(origin, start);
  if (end <= start) return [fileStart, fileStart];
  return [fileStart, origin.spelledEnds?.[end] ?? originalOffset(origin, end - 1) + 1];
}
