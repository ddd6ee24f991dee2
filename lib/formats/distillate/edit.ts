// Each edit returns the new text and leaves everything else as it came, line ends included.
import { InputError } from "@/lib/text/input-error";
import { escapeLocator } from "./bank";
import type { BankLine, Distillate, FindingQuote, QuotePlace } from "./distillate";
import { findingsOwnQuotes, restingFindings, wordingOf } from "./links";
import { readOutline, sectionsWithRole } from "./outline";
import { parseDistillate } from "./parse";
import { applySplices, lineEndOf, onOneLine, withoutLines, type Splice } from "./splice";
import { listAsUnchecked } from "./unchecked";

/** Tried in turn around a finding's new words, for when the marks it had would clash with them. */
const SPARE_MARKS = [
  ['"', '"'],
  ["“", "”"],
  ["«", "»"],
  ["「", "」"],
] as const;

const NO_FINDINGS_LEFT = "No findings remain. Those that were removed are listed under Unchecked.";

function quoteAt<Quote>(quotes: readonly Quote[], { origin, number }: QuotePlace): Quote {
  const quote = quotes[number - 1];
  if (quote) return quote;
  const where = origin === "bank" ? "quote bank" : "findings";
  throw new InputError(`There is no quote ${number} in the ${where}. Reload and choose it again.`);
}

function allFindingQuotes({ findings }: Distillate): FindingQuote[] {
  return findings.flatMap(({ quotes }) => quotes);
}

function locatorSplices(
  text: string,
  { parts, locator: old }: BankLine,
  locator: string,
): Splice[] {
  if (!parts || locator === old) return [];
  const [start, end] = parts.locator;
  if (start < end) return [{ span: parts.locator, text: escapeLocator(locator) }];
  const gap = /\s/.test(text.charAt(start - 1)) ? "" : " ";
  return [{ span: parts.locator, text: gap + escapeLocator(locator) }];
}

function rewriteBankLine(text: string, line: BankLine, words: string, locator: string): string {
  if (!line.parts) {
    const written = `"${words}" | ${escapeLocator(locator)}`.trimEnd();
    return applySplices(text, [{ span: line.contentSpan, text: written }]);
  }
  const quote = { span: line.parts.text, text: words };
  return applySplices(text, [quote, ...locatorSplices(text, line, locator)]);
}

/**
 * A finding has no bar to end its quote, so each way of writing the words is read back, and
 * the first that gives the same quotes is kept.
 */
function rewriteInFindings(
  text: string,
  targets: readonly FindingQuote[],
  words: string,
  check: { finish: (edited: string) => string; readsBack: (edited: string) => boolean },
): string {
  const attempts: Splice[][] = [
    targets.map(({ span }) => ({ span, text: words })),
    ...SPARE_MARKS.map(([open, close]) =>
      targets.map(({ markedSpan }) => ({ span: markedSpan, text: open + words + close })),
    ),
  ];
  for (const splices of attempts) {
    const edited = check.finish(applySplices(text, splices));
    if (check.readsBack(edited)) return edited;
  }
  throw new InputError(
    "These words would not be read as a quote inside the finding. Choose a longer passage, or edit the distillate.",
  );
}

/** A bank quote is also replaced in the findings that repeat it word for word. */
export function replaceQuote(
  text: string,
  bankHeading: string,
  place: QuotePlace,
  replacement: { text: string; locator: string },
): string {
  const words = onOneLine(replacement.text);
  if (words === "") throw new InputError("A quote needs some words. Choose a passage first.");

  const distillate = parseDistillate(text, bankHeading);
  const inFindings = allFindingQuotes(distillate);
  const isInBank = place.origin === "bank";
  const targets = isInBank
    ? repeatsOf(quoteAt(distillate.bank, place), inFindings)
    : [quoteAt(findingsOwnQuotes(distillate), place)];
  const expected = inFindings.map((quote) => (targets.includes(quote) ? words : quote.text));

  const finish = (edited: string): string => {
    if (!isInBank) return edited;
    const line = quoteAt(parseDistillate(edited, bankHeading).bank, place);
    return rewriteBankLine(edited, line, words, onOneLine(replacement.locator));
  };
  if (targets.length === 0) return finish(text);

  const readsBack = (edited: string): boolean => {
    const found = allFindingQuotes(parseDistillate(edited, bankHeading));
    return (
      found.length === expected.length && found.every((quote, at) => quote.text === expected[at])
    );
  };
  return rewriteInFindings(text, targets, words, { finish, readsBack });
}

function repeatsOf(line: BankLine, quotes: readonly FindingQuote[]): FindingQuote[] {
  const wording = wordingOf(line.text);
  return quotes.filter((quote) => wordingOf(quote.text) === wording);
}

export function replaceLocator(
  text: string,
  bankHeading: string,
  place: QuotePlace,
  locator: string,
): string {
  if (place.origin !== "bank") throw new InputError("A quote inside a finding has no locator.");
  const line = quoteAt(parseDistillate(text, bankHeading).bank, place);
  if (!line.parts) {
    throw new InputError(`Line ${line.line} cannot be read as a quote. Repair the quote first.`);
  }
  return applySplices(text, locatorSplices(text, line, onOneLine(locator)));
}

function withFindingsFilled(text: string, bankHeading: string): string {
  const [section, ...others] = sectionsWithRole(readOutline(text, bankHeading), "Findings");
  const hasContent = (body: string): boolean => /^[ \t]*[^\s#]/m.test(body);
  if (!section || [section, ...others].some(({ body }) => hasContent(body))) return text;
  const added = lineEndOf(text).repeat(2) + NO_FINDINGS_LEFT;
  return applySplices(text, [{ span: [section.end, section.end], text: added }]);
}

/** Moves the quote, and every finding that rests on it, to a section that is never checked. */
export function removeQuote(
  text: string,
  bankHeading: string,
  place: QuotePlace,
  reason: string,
): string {
  const distillate = parseDistillate(text, bankHeading);
  const bankLine = place.origin === "bank" ? quoteAt(distillate.bank, place) : null;
  const quote = bankLine ?? quoteAt(findingsOwnQuotes(distillate), place);
  const findings = restingFindings(distillate.findings)(quote.text);

  const spans = [...findings, ...(bankLine ? [bankLine] : [])].map(({ span }) => span);
  const lastFirst = spans.sort((one, other) => other[0] - one[0]);
  const shortened = lastFirst.reduce(withoutLines, text);
  const filled = findings.length > 0 ? withFindingsFilled(shortened, bankHeading) : shortened;

  const marked = bankLine?.parts === null ? quote.text : `"${quote.text}"`;
  return listAsUnchecked(filled, bankHeading, {
    quote: bankLine?.locator ? `${marked} | ${bankLine.locator}` : marked,
    findings: findings.map((finding) => finding.text),
    reason,
  });
}
