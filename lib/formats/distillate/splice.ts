import type { Span } from "@/lib/text/span";

export interface Splice {
  span: Span;
  text: string;
}

/** The splices must not overlap. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const lastFirst = splices.toSorted((one, other) => other.span[0] - one.span[0]);
  return lastFirst.reduce(
    (edited, { span, text: words }) => edited.slice(0, span[0]) + words + edited.slice(span[1]),
    text,
  );
}

export function lineEndOf(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
}

/** Takes out whole lines, and one of the two blank lines that would be left together. */
export function withoutLines(text: string, [start, end]: Span): string {
  const before = text.slice(0, start);
  const after = text.slice(end).replace(/^(?:\r\n|\n|\r)/, "");
  const followsBlankLine = /(?:\n\r?\n|\r\r)$/.test(before.slice(-3));
  return before + (followsBlankLine ? after.replace(/^[ \t]*(?:\r\n|\n|\r)/, "") : after);
}

export function onOneLine(text: string): string {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter((line) => line !== "").join(" ");
}
