import clsx from "clsx";
import type { ReactNode } from "react";
import { overlaps, type Span } from "@/lib/text/span";

const CODE = /`[^`]+`/g;

/** A claim's words, with code set as code. `underlined` are the words that its evidence lacks. */
export function ClaimText({
  text,
  underlined = [],
}: {
  text: string;
  underlined?: Span[];
}): ReactNode {
  const code = Array.from(text.matchAll(CODE), ({ 0: match, index }): Span => [
    index,
    index + match.length,
  ]);
  const edges = [...new Set([0, text.length, ...code.flat(), ...underlined.flat()])];
  edges.sort((one, other) => one - other);

  return edges.slice(1).map((end, at) => {
    const piece: Span = [edges[at] ?? 0, end];
    const isIn = (spans: Span[]): boolean => spans.some((span) => overlaps(span, piece));
    const [isCode, isUnderlined] = [isIn(code), isIn(underlined)];
    const words = text.slice(...piece);
    if (!isCode && !isUnderlined) return words;
    const look = clsx(
      isCode && "font-mono text-[0.85em]",
      isUnderlined && "decoration-bad underline decoration-2 underline-offset-4",
    );
    return (
      <span key={end} className={look}>
        {isCode ? words.replaceAll("`", "") : words}
      </span>
    );
  });
}
