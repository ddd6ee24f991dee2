import type { QuoteResult } from "@/lib/checks/quote/result";
import type { QuotePlace } from "@/lib/formats/distillate/distillate";

export type { QuotePlace };

export interface Remark {
  code: string;
  message: string;
  line: number | null;
}

export interface StructureProblem extends Remark {
  /** A coordinator may waive a section, but not the front matter or a bank with no quotes. */
  waivable: boolean;
}

export interface RestingFinding {
  number: number;
  line: number;
  /** The whole bullet on one line. */
  text: string;
}

export interface CheckedQuote extends QuotePlace {
  line: number;
  text: string;
  /** Empty for a finding's quote, which needs none. */
  locator: string;
  findings: RestingFinding[];
  /** Null while there is no source to check it against. */
  result: QuoteResult | null;
}

export interface DistillateReport {
  sourceId: string | null;
  /** How many of the nine sections are there and filled. */
  filledSections: number;
  problems: StructureProblem[];
  advice: Remark[];
  /**
   * The bank's quotes, then the findings' own. A finding that repeats a bank quote word for word
   * adds no entry: it is listed among that quote's findings.
   */
  quotes: CheckedQuote[];
}
