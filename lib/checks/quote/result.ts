import type { Span } from "@/lib/text/span";

export type ProblemCode =
  | "not-found"
  | "too-long"
  | "short-fragment"
  | "only-insertions"
  | "out-of-order"
  | "bare-ellipsis"
  | "glyph-codes"
  | "unreadable-line"
  | "cannot-check";

export interface Problem {
  code: ProblemCode;
  /** As the command line prints it. */
  message: string;
  /** For a reviewer: what is wrong and what to do. */
  explanation: string;
}

export interface Warning {
  code: string;
  /** Two to four words for a list, such as "negation left out". */
  label: string;
  message: string;
  /** The source's words that the quote leaves out, where there are any. */
  leftOut: Span | null;
}

export interface Match {
  text: string;
  /** One span for each fragment. */
  spans: Span[];
  pages: number[];
  occurrences: number;
}

export type Change =
  "number" | "negation" | "hedge" | "name" | "case" | "punctuation" | "stitched" | "wording";

/**
 * Joined in order, the "same" and "quote" parts give the quote without its markup. "same" and
 * "source" give the passage, typography aside.
 */
export interface DiffPart {
  side: "same" | "quote" | "source";
  text: string;
}

export interface Nearest {
  text: string;
  spans: Span[];
  similarity: number;
  changes: Change[];
  /** One sentence for each change, such as "The quote says 60. The source says 40." */
  notes: { change: Change; message: string }[];
  diff: DiffPart[];
}

export interface LocatorResult {
  written: string;
  status: "ok" | "wrong" | "unreadable" | "unchecked";
  /** Where the quote is, as we would write it. Null when it was not found. */
  actual: string | null;
}

/** The source's own words and their locator. It passes the check under the rules it was made for. */
export interface Repair {
  text: string;
  locator: string;
}

/** Plain JSON, with UTF-16 offsets into the document's text. */
export interface QuoteResult {
  status: "pass" | "fail";
  words: number;
  problems: Problem[];
  warnings: Warning[];
  match: Match | null;
  nearest: Nearest | null;
  locator: LocatorResult;
  /** Where a reviewer should begin when there is neither. It is empty at the start of a page. */
  lookAt?: Span[];
  /** Offered for a failed quote, and for a warning that quoting more of the sentence would clear. */
  repair: Repair | null;
}
