// All that `import … from "quotegate"` gives. The build makes the package's declarations from this
// file alone, so its exported types may name no other module.
import { checkBankLine } from "@/lib/checks/distillate/check-bank-line";
import { strayQuoteAdvice } from "@/lib/checks/distillate/advice";
import { emptyBankProblem } from "@/lib/checks/distillate/structure";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import type { QuoteResult } from "@/lib/checks/quote/result";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES, type DistillateRules } from "@/lib/checks/rules";
import { aboutFile } from "@/lib/cli/files";
import { quoteJson, verdictOf } from "@/lib/cli/quote-output";
import { readDocument } from "@/lib/documents/read-document";
import { readBank } from "@/lib/formats/distillate/bank";
import { readOutline } from "@/lib/formats/distillate/outline";
import { codePointSpans } from "@/lib/text/code-points";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";
import { requireValidArguments } from "./arguments";

export interface Source {
  /** A file's name. Its extension tells the format: PDF, Word, HTML, subtitles, Markdown or text. */
  name: string;
  content: string | Uint8Array;
}

export interface Quote {
  text: string;
  /** Where the quote is said to be, such as "p. 12" or "Results > paragraph 2". */
  locator?: string;
}

export interface CheckOptions {
  /** In a distillate, read the sections whose heading holds this. The default is "Quote bank". */
  heading?: string;
  /** Let upper and lower case differ from the source. */
  ignoreCase?: boolean;
  /** Also fail a quote for a warning, or for a wrong or missing locator. */
  strict?: boolean;
}

/** `[start, end)`, in Unicode code points of the report's `sourceText`. */
export type Span = [start: number, end: number];

export interface CheckedQuote {
  /** "quote-1" for the first. */
  id: string;
  /** Its line in the distillate, or its place in the list, from 1. */
  line: number;
  text: string;
  /** A pass means that the words are in the source, and no more than that. */
  status: "pass" | "fail";
  words: number;
  /** Why it failed. */
  problems: { code: string; message: string }[];
  /** Signs that the quote, though exact, changes the source's meaning. */
  warnings: { code: string; message: string }[];
  /** Where its words are, with one span for each fragment. */
  match: { text: string; spans: Span[]; pages: number[]; occurrences: number } | null;
  /** For a quote that was not found: the closest passage, and how the quote differs from it. */
  nearest: { text: string; spans: Span[]; similarity: number; changes: string[] } | null;
  locator: {
    written: string;
    status: "ok" | "wrong" | "unreadable" | "unchecked";
    actual: string | null;
  };
  /** The source's own words and their locator, which would pass. */
  repair: { text: string; locator: string } | null;
}

export interface QuoteReport {
  quotes: CheckedQuote[];
  summary: { quotes: number; pass: number; fail: number };
  /** The source without its markup, as `quotegate text` prints it. */
  sourceText: string;
  /** What a person should know of how the files were read, such as pages that have no text. */
  notes: string[];
}

interface Checked {
  results: { line: number; text: string; result: QuoteResult }[];
  notes: string[];
}

function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

function checkDistillate(index: SourceIndex, distillate: string, rules: DistillateRules): Checked {
  // Decoded as a file is, so that a byte-order mark and line ends count for as little as they do there.
  const text = decodeText(bytesOf(distillate));
  const outline = readOutline(text, rules.bankHeading);
  const bank = readBank(text, outline);
  if (bank.lines.length === 0) {
    const { message } = emptyBankProblem(outline.sections, rules.bankHeading);
    throw new InputError(`${message} To check bare quotes, pass them in a list.`);
  }
  return {
    results: bank.lines.map((bankLine) => ({
      line: bankLine.line,
      text: bankLine.text,
      result: checkBankLine(index, bankLine, rules),
    })),
    notes: bank.strayQuoteLines.map((line) => strayQuoteAdvice(line).message),
  };
}

function checkList(
  index: SourceIndex,
  quotes: readonly (string | Quote)[],
  rules: DistillateRules,
): Checked {
  const results = quotes.map((quote, at) => {
    const { text, locator = "" }: Quote = typeof quote === "string" ? { text: quote } : quote;
    return { line: at + 1, text, result: checkQuote(index, { text, locator }, rules) };
  });
  return { results, notes: [] };
}

/**
 * Checks that the words of each quote are in a source. `quotes` is a list, or the text of a
 * distillate, whose quote bank is read.
 *
 * A quote that fails is a result. Input that cannot be checked at all rejects with an error whose
 * `name` is "InputError", and an argument of the wrong type with a `TypeError`.
 */
export async function checkQuotes(
  source: Source,
  quotes: string | readonly (string | Quote)[],
  options: CheckOptions = {},
): Promise<QuoteReport> {
  requireValidArguments({ source, quotes, options });
  const { heading = DEFAULT_RULES.bankHeading, ignoreCase = false, strict = false } = options;
  const rules = { ...DEFAULT_RULES, bankHeading: heading, caseCounts: !ignoreCase };
  const { name, content } = source;
  const document = await aboutFile(name, () => readDocument(name, bytesOf(content)));
  const index = indexSource(document);
  const { results, notes } =
    typeof quotes === "string"
      ? checkDistillate(index, quotes, rules)
      : checkList(index, quotes, rules);

  const toCodePoints = codePointSpans(document.text);
  const checked = results.map((quote, at) => {
    const verdict = verdictOf(quote.result, strict);
    return quoteJson({ id: `quote-${at + 1}`, ...quote }, verdict, toCodePoints);
  });
  const fail = checked.filter(({ status }) => status === "fail").length;
  return {
    // A copy, since results share their constant parts and the caller may change what it is given.
    quotes: structuredClone(checked),
    summary: { quotes: checked.length, pass: checked.length - fail, fail },
    sourceText: document.text,
    notes: [...document.notices, ...notes],
  };
}
