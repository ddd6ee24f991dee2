import type { Nearest, QuoteResult } from "@/lib/checks/quote/result";
import type { Span } from "@/lib/text/span";

export interface ReportedQuote {
  id: string;
  line: number;
  text: string;
  result: QuoteResult;
}

function hasLocatorFault({ locator }: QuoteResult): boolean {
  return locator.status === "wrong" || locator.status === "unreadable";
}

export function locatorFault(result: QuoteResult): string | null {
  if (!result.match || !hasLocatorFault(result)) return null;
  const { written, status, actual } = result.locator;
  const cause =
    written === ""
      ? "the locator is missing"
      : `the locator "${written}" ${status === "wrong" ? "is wrong" : "cannot be read"}`;
  return actual === null ? cause : `${cause}, the quote is at "${actual}"`;
}

/** Under `--strict`, warnings and faults of the locator are among the problems. */
export interface Verdict {
  status: QuoteResult["status"];
  problems: { code: string; message: string }[];
}

export function verdictOf(result: QuoteResult, isStrict: boolean): Verdict {
  const locator = locatorFault(result);
  const strictOnly = [
    ...result.warnings,
    ...(locator ? [{ code: "locator", message: locator }] : []),
  ];
  const problems = isStrict ? [...result.problems, ...strictOnly] : result.problems;
  return {
    status: problems.length > 0 ? "fail" : result.status,
    problems: problems.map(({ code, message }) => ({ code, message })),
  };
}

export function verdictLine({ id, result }: ReportedQuote, { status, problems }: Verdict): string {
  if (status === "pass") return `pass ${id} ${result.words} words, present in the source`;
  return `fail ${id} ${problems.map(({ message }) => message).join("; ")}`;
}

/** What helps to mend a failed quote, in sentences. */
export function hintsFor({ problems, nearest }: QuoteResult): string[] {
  if (!nearest) return [...new Set(problems.map(({ explanation }) => explanation))];
  const passage = nearest.text.replace(/\s+/g, " ");
  return [`The nearest passage is: "${passage}"`, ...nearest.notes.map(({ message }) => message)];
}

interface QuoteJson extends Verdict, Pick<QuoteResult, "words" | "match" | "locator" | "repair"> {
  id: string;
  line: number;
  text: string;
  warnings: Verdict["problems"];
  nearest: Omit<Nearest, "notes" | "diff"> | null;
}

/** `toCodePoints` converts the spans, because every offset that leaves the program counts those. */
export function quoteJson(
  { id, line, text, result }: ReportedQuote,
  verdict: Verdict,
  toCodePoints: (span: Span) => Span,
): QuoteJson {
  const { match, nearest } = result;
  return {
    id,
    line,
    text,
    status: verdict.status,
    words: result.words,
    problems: verdict.problems,
    warnings: result.warnings.map(({ code, message }) => ({ code, message })),
    match: match && { ...match, spans: match.spans.map((span) => toCodePoints(span)) },
    nearest: nearest && {
      text: nearest.text,
      spans: nearest.spans.map((span) => toCodePoints(span)),
      similarity: nearest.similarity,
      changes: nearest.changes,
    },
    locator: result.locator,
    repair: result.repair,
  };
}
