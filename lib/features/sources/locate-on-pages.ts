import { z } from "zod";
import { pagesOf } from "@/lib/documents/blocks";
import type { Box } from "@/lib/documents/pdf/geometry";
import { boxesOnPage } from "@/lib/documents/pdf/page-boxes";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Span } from "@/lib/text/span";
import { openReading } from "./open-reading";
import { MOST_LOCATED_SPANS } from "./text-window";

export interface PagePlace {
  /** Counted from 1. */
  page: number;
  boxes: Box[];
}

/** No quote is longer, and a selection of half the book must not be worked out word by word. */
const MOST_PAGES_OF_A_SPAN = 3;

const offset = z.number().int().min(0);

/** For each span of a reading, where it is drawn on the original pages. */
export const locateOnPages = projectUseCase({
  permission: "read",
  input: z.object({
    readingId: id,
    spans: z.array(z.tuple([offset, offset])).max(MOST_LOCATED_SPANS),
  }),
  async run(context, { readingId, spans }): Promise<PagePlace[][]> {
    const document = await openReading(context, readingId);
    const placesOf = (span: Span): PagePlace[] =>
      pagesOf(document, [span])
        .slice(0, MOST_PAGES_OF_A_SPAN)
        .map((page) => ({ page, boxes: boxesOnPage(document, page, span) }));
    return spans.map(placesOf);
  },
});
