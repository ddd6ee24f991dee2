import type { RestingFinding } from "@/lib/checks/distillate/report";
import type { QuoteResult } from "@/lib/checks/quote/result";
import type { Quote } from "@/lib/platform/generated/client";
import type { Span } from "@/lib/text/span";

export function resultOf(quote: Pick<Quote, "result">): QuoteResult | null {
  return quote.result === null ? null : (JSON.parse(quote.result) as QuoteResult);
}

export function findingsOf(quote: Pick<Quote, "findings">): RestingFinding[] {
  return JSON.parse(quote.findings) as RestingFinding[];
}

/** Where the quote is in its source or, for one that is not there, the best place to look. */
export function passageOf(result: QuoteResult | null): Span[] {
  return result?.match?.spans ?? result?.nearest?.spans ?? result?.lookAt ?? [];
}
