import type { Document } from "@/lib/documents/document";
import type { Span } from "@/lib/text/span";
import type { Layout } from "./layout";
import { TYPED_BULLET } from "./paragraphs";
import { wordingOf } from "./wording";

export interface Objective {
  /** The chapter's own, such as "LO2" or "3.1". Otherwise its place in the list, from "1". */
  label: string;
  text: string;
}

const OWN_LABEL =
  /^[[(]?((?:[CET]?LO|OBJ|Objective|Outcome|[A-Z])[ -]?\d+(?:[.-]\d+)*[a-z]?|\d+(?:\.\d+)+|\d+(?=[.)]| \|))[\])]?[.:)]?\s+(?:[-–—|:]\s+)?/i;
const BULLET = new RegExp(String.raw`^(?:${TYPED_BULLET.source}|[*–-] |\[[ x]\])\s*`);
const NEXT_LINE =
  /\n(?=[^\p{L}\p{N}\s`(]\s|(?:[CET]?LO|OBJ|Objective|Outcome)[ -]?\d|\d+\.\d+\s)/giu;

function linesOf({ text }: Document, [start, end]: Span): Span[] {
  const breaks = Array.from(
    text.slice(start, end).matchAll(NEXT_LINE),
    ({ index }) => start + index,
  );
  return [start, ...breaks].map((from, at) => [from, breaks[at] ?? end]);
}

export function findObjectives(layout: Layout): Objective[] {
  const { document, roles } = layout;
  const lines = document.blocks
    .filter((_, index) => roles[index] === "objective")
    .flatMap(({ span }) => linesOf(document, span))
    .map((span) => wordingOf(layout, span).replace(BULLET, ""))
    .filter((line) => line !== "");
  const taken = new Set<string>();
  return lines.map((line, at) => {
    const own = OWN_LABEL.exec(line);
    let label = own?.[1] ?? String(at + 1);
    // Two lists may each start at 1.
    if (taken.has(label)) label = `${label} (${at + 1})`;
    taken.add(label);
    return { label, text: line.slice(own?.[0].length) };
  });
}
