import { z } from "zod";
import type { Page } from "@/lib/documents/document";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { openReading } from "./open-reading";

export type PageSummary = Pick<Page, "label" | "span" | "aside">;

/** A reading's pages in order, without the places of their words. */
export const listPages = projectUseCase({
  permission: "read",
  input: z.object({ readingId: id }),
  async run(context, { readingId }): Promise<PageSummary[]> {
    const { pages } = await openReading(context, readingId);
    return pages.map(({ label, span, aside }) => ({ label, span, aside }));
  },
});
