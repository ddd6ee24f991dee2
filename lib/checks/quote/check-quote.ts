import { checkLocator, leadsTo, pagesNamed, placesNamed } from "@/lib/checks/locator/check-locator";
import { type Locator, parseLocator } from "@/lib/checks/locator/parse";
import { findWarnings } from "@/lib/checks/meaning/find-warnings";
import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { findInOrder, type Found, MAX_OCCURRENCES } from "@/lib/checks/quote/find-quote";
import { BARE_ELLIPSIS, judgeQuote, type Verdict } from "@/lib/checks/quote/judge";
import { findNearest } from "@/lib/checks/quote/nearest/find-nearest";
import { OMISSION } from "@/lib/checks/quote/passage-text";
import { cannotCheck, unreadableLine } from "@/lib/checks/quote/problems";
import { closestRepair, repairOf } from "@/lib/checks/quote/repair";
import type { Problem, QuoteResult, Repair, Warning } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { QuoteRules } from "@/lib/checks/rules";
import { pagesOf } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { hasText } from "@/lib/documents/pages";
import { itemAt } from "@/lib/text/item-at";
import { rememberingShort } from "@/lib/text/remember";
import { coveringSpan, type Span } from "@/lib/text/span";
import { countWords } from "@/lib/text/words";

/** Raise it whenever the same quote and source could get another result. */
export const CHECKER_VERSION = 4;

/** How many of the places that a locator names are searched, past the counted occurrences. */
const MAX_NAMED_PLACES = 10;

/** A bank names the same pages over and over. */
const readLocator = rememberingShort(parseLocator);

export interface Quote {
  text: string;
  locator: string;
}

export function checkQuote(index: SourceIndex, quote: Quote, rules: QuoteRules): QuoteResult {
  const { document } = index;
  const locator = readLocator(quote.locator);
  const verdict = judgeQuote(index, quote.text, rules);
  const { words, problems, found } = verdict;
  if (!found) return missingQuoteResult(index, quote, rules, verdict, locator);

  const spans = chooseOccurrence(index, found, locator, rules);
  const passes = problems.length === 0;
  const warnings = passes ? findWarnings(document, spans, found.split.insertions) : [];
  return {
    status: passes ? "pass" : "fail",
    words,
    problems,
    warnings,
    match: {
      text: spans.map((span) => document.text.slice(...span)).join(OMISSION),
      spans,
      pages: pagesOf(document, spans),
      occurrences: found.occurrences.length,
    },
    nearest: null,
    locator: checkLocator(document, quote.locator, locator, spans),
    repair: passes
      ? fullerQuote(index, spans, warnings, rules)
      : closestRepair(index, spans, rules),
  };
}

const IN_QUOTATION_MARKS = /^["“„«「](.+)["”“»」]/su;

/**
 * The result for a line of a quote bank that is not in the bank's form. It fails whatever its words,
 * but if those between its quotation marks are in the source, one key can put it in that form.
 */
export function unreadableLineResult(
  index: SourceIndex,
  { text, line }: { text: string; line: number },
  rules: QuoteRules,
): QuoteResult {
  const words = IN_QUOTATION_MARKS.exec(text)?.[1];
  const inside =
    words === undefined ? null : checkQuote(index, { text: words, locator: "" }, rules);
  const spans = inside?.match?.spans;
  return {
    status: "fail",
    words: countWords(text),
    problems: [unreadableLine(line)],
    warnings: [],
    match: null,
    nearest: null,
    locator: { written: "", status: "unchecked", actual: null },
    lookAt: spans ?? inside?.nearest?.spans,
    repair: spans ? repairOf(index, spans, rules) : (inside?.repair ?? null),
  };
}

function missingQuoteResult(
  index: SourceIndex,
  quote: Quote,
  rules: QuoteRules,
  verdict: Verdict,
  locator: Locator,
): QuoteResult {
  // Nothing can be said of any quote from a scan, not even that it is too long.
  const isScan = index.document.text === "";
  const problems = isScan
    ? [cannotCheck(null)]
    : allowForBlankPage(index.document, locator, verdict.problems);
  const isUncheckable = problems.some(({ code }) => code === "cannot-check");
  const nearest = isUncheckable ? null : findNearest(index, quote.text, locator, rules);
  const repair =
    bracketedEllipses(index, quote.text, problems, rules) ??
    (nearest && closestRepair(index, nearest.runs, rules));
  return {
    status: "fail",
    words: verdict.words,
    problems,
    warnings: [],
    match: null,
    nearest: nearest?.nearest ?? null,
    locator: checkLocator(index.document, quote.locator, locator, null),
    lookAt: nearest ? undefined : startOfNamedPage(index.document, locator),
    repair,
  };
}

function startOfNamedPage(document: Document, locator: Locator): Span[] | undefined {
  const start = locator.pages && pagesNamed(document, locator)[0]?.span[0];
  return typeof start === "number" ? [[start, start]] : undefined;
}

/** Words that are missing from the text may still be on a page that is only a picture. */
function allowForBlankPage(document: Document, locator: Locator, problems: Problem[]): Problem[] {
  if (!problems.some(({ code }) => code === "not-found")) return problems;
  const blank = pagesNamed(document, locator).find((page) => !hasText(document.text, page));
  if (!blank) return problems;
  return [...problems.filter(({ code }) => code !== "not-found"), cannotCheck(blank.label)];
}

/** The occurrence that the locator names; else the one with the smallest gaps; else the first. */
function chooseOccurrence(
  index: SourceIndex,
  found: Found,
  locator: Locator,
  rules: QuoteRules,
): Span[] {
  const { document } = index;
  const { occurrences, split } = found;
  if (occurrences.length === 1) return itemAt(occurrences, 0);
  const isNamed = (spans: Span[]): boolean => leadsTo(document, locator, spans);
  let named = occurrences.filter(isNamed);

  if (named.length === 0 && occurrences.length === MAX_OCCURRENCES) {
    const source = index.searchable(rules.caseCounts);
    named = placesNamed(document, locator)
      .slice(0, MAX_NAMED_PLACES)
      .flatMap(([start]) => findInOrder(source, split.fragments, start).slice(0, 1))
      .filter(isNamed);
  }
  return (named.length > 0 ? named : occurrences).reduce((best, spans) =>
    gapLength(spans) < gapLength(best) ? spans : best,
  );
}

function gapLength(spans: Span[]): number {
  return spans.slice(1).reduce((sum, [start], index) => sum + start - itemAt(spans, index)[1], 0);
}

/** The whole of the quote's sentences, if that passes and clears its warnings. */
function fullerQuote(
  index: SourceIndex,
  spans: Span[],
  warnings: Warning[],
  rules: QuoteRules,
): Repair | null {
  if (warnings.length === 0) return null;
  const sentences = sentencesAround(index.document, coveringSpan(spans));
  const repair = repairOf(index, [sentences], rules);
  return repair && findWarnings(index.document, [sentences], []).length === 0 ? repair : null;
}

/** The drafter meant to leave words out, so the repair marks the gaps and does not fill them. */
function bracketedEllipses(
  index: SourceIndex,
  quote: string,
  problems: Problem[],
  rules: QuoteRules,
): Repair | null {
  if (!problems.some(({ code }) => code === "bare-ellipsis")) return null;
  const { found } = judgeQuote(index, quote.replace(BARE_ELLIPSIS, OMISSION), rules);
  const spans = found?.occurrences[0];
  return spans ? repairOf(index, spans, rules) : null;
}
