import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Span } from "@/lib/text/span";
import { openReading } from "./open-reading";

const MOST_MATCHES = 1000;

/** A keyboard has one of each of these, and a source may use any. */
const LOOKALIKES = ["'‘’ʼ", '"“”„«»', "-‐‑‒–—−"];

export interface Matches {
  spans: Span[];
  /** There are more than these. */
  isCut: boolean;
}

function escaped(character: string): string {
  return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}

function patternFor(character: string): string {
  if (character === " ") return "\\s+";
  const alike = LOOKALIKES.find((group) => group.includes(character)) ?? character;
  return `[${Array.from(alike, escaped).join("")}]`;
}

/** Finds text as a browser's find does, parts of words too. It is no check of a quote. */
export const findInSource = projectUseCase({
  permission: "read",
  input: z.object({
    readingId: id,
    query: z.string().trim().min(1, "Type what to find.").max(500, "Search for fewer words."),
  }),
  async run(context, { readingId, query }): Promise<Matches> {
    const { text } = await openReading(context, readingId);
    const pattern = Array.from(query.replace(/\s+/g, " "), patternFor).join("");
    const spans: Span[] = [];
    for (const match of text.matchAll(new RegExp(pattern, "giu"))) {
      if (spans.length === MOST_MATCHES) return { spans, isCut: true };
      spans.push([match.index, match.index + match[0].length]);
    }
    return { spans, isCut: false };
  },
});
