import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Span } from "@/lib/text/span";
import { typedPattern } from "@/lib/text/typed-query";
import { openReading } from "./open-reading";

const MOST_MATCHES = 1000;

export interface Matches {
  spans: Span[];
  /** There are more than these. */
  isCut: boolean;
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
    const spans: Span[] = [];
    for (const match of text.matchAll(typedPattern(query))) {
      if (spans.length === MOST_MATCHES) return { spans, isCut: true };
      spans.push([match.index, match.index + match[0].length]);
    }
    return { spans, isCut: false };
  },
});
