import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { blockIndexAt, blockText, headingPath } from "@/lib/documents/blocks";
import type { Answer } from "@/lib/models/ask";
import { itemAt } from "@/lib/text/item-at";
import { type Span, trimSpan } from "@/lib/text/span";
import type { Page } from "../page";

const NARROWEST_REACH = 100;

/** Whole sentences, to `reach` characters on each side of the span. */
export function textAround({ document }: Page, [start, end]: Span, reach: number): string {
  const wide: Span = [Math.max(0, start - reach), Math.min(document.text.length, end + reach)];
  return document.text.slice(...sentencesAround(document, trimSpan(document.text, wide)));
}

/** "Trusted by" may stand far above the logo that it is about. */
export function headingsOver({ document }: Page, [start]: Span): string[] {
  const block = itemAt(document.blocks, blockIndexAt(document, start));
  return headingPath(document, block).map((heading) => blockText(document, heading));
}

/** Asks with less and less of the page, for as long as it is too much for the model's context. */
export async function askWithin<T>(
  widest: number,
  askWith: (reach: number) => Promise<Answer<T>>,
): Promise<{ answer: Answer<T>; reach: number }> {
  for (let reach = widest; ; reach = Math.floor(reach / 2)) {
    const answer = await askWith(reach);
    if (answer.ok || answer.reason !== "too-long" || reach < NARROWEST_REACH) {
      return { answer, reach };
    }
  }
}
