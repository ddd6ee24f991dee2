import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { warning } from "@/lib/checks/meaning/warning";
import type { Warning } from "@/lib/checks/quote/result";
import { termsOf } from "@/lib/checks/support/terms";
import type { Document } from "@/lib/documents/document";
import type { Finding } from "@/lib/formats/distillate/distillate";
import { withoutEmphasis } from "@/lib/formats/distillate/fields";
import { readFindingFacts } from "@/lib/formats/distillate/finding-facts";
import { mentionsIn, valuesIn, type Mention } from "./numbers";
import type { CheckedQuote } from "./report";

/** Numbers that point somewhere or name something, and state no amount. */
const REFERENCE =
  /(?:\b(?:pp?|pages?|para(?:graph)?s?|sections?|chapters?|tables?|fig(?:ure)?s?|findings?|items?|steps?|quotes?)\.? ?|[§¶#] ?|\b[a-z]+-?)\d+(?:[.–-]\d+)*|\]\([^()]*\)|https?:\S+/gi;
/** Each can stand for a figure, and nearly every sentence has one. */
const DETERMINER = /\b(?:an?|each|every|both|all)\b(?=((?:\s+[\p{L}\p{N}'’-]+){0,3}))/giu;
const SHARE = /^(?:%|per ?cent)/i;
const YEAR = /(?<!\d)\d{4}(?!\d)/g;

interface FindingNumbers {
  /** What the finding reports. It must be in the quote's own sentence. */
  figures: Mention[];
  /** The terms for what it is a figure of. */
  counted: string[];
  /** Years, denominators and the like, which may come from anywhere in the source. */
  others: Mention[];
}

function numbersOf(finding: Finding): FindingNumbers {
  const unquoted = finding.quotes.reduce(
    (text, quote) => text.replace(quote.text, ";"),
    finding.text,
  );
  const prose = withoutEmphasis(unquoted)
    .replace(/["“«'‘] ?;/g, ";")
    .replace(REFERENCE, ";");
  const { figure, unit, denominator, date, label } = readFindingFacts(prose);
  const without = (text: string, part: string | null): string =>
    part === null ? text : text.replaceAll(part, ";");
  const rest = without(without(prose, date), label);
  // Days and months are spelled in too many ways to compare, so a date is judged by its year.
  const years = date?.match(YEAR)?.join("; ") ?? "";
  const statesFigure = figure !== null && rest.includes(figure);
  const fromFigure = statesFigure ? rest.slice(rest.indexOf(figure)) : "";
  const nextWords = fromFigure.slice(figure?.length).match(/^(?: \p{L}+){0,2}/u)?.[0];
  const whole = SHARE.test(unit ?? "") ? denominator : null;
  return {
    figures: mentionsIn(fromFigure).slice(0, mentionsIn(figure ?? "").length),
    counted: termsOf([unit, nextWords, whole].join(" ")),
    others: mentionsIn(`${years}; ${rest}`).filter(({ written }) => /\d/.test(written)),
  };
}

/** "A week" bears out 1 week, but "baked to a crust" does not bear out 1 kilogram. */
function withoutIdleDeterminers(passages: string, counted: string[]): string {
  return passages.replace(DETERMINER, (determiner, following: string) =>
    termsOf(following).some((term) => counted.includes(term)) ? determiner : "",
  );
}

function missingFrom(values: Set<number>, mentions: Mention[]): string[] {
  const missing = mentions.filter((mention) => !mention.values.some((value) => values.has(value)));
  return [...new Set(missing.map(({ written }) => written))];
}

function warningOn(
  finding: Finding,
  passages: string,
  sourceValues: () => Set<number>,
): Warning | null {
  const { figures, counted, others } = numbersOf(finding);
  const flag = (numbers: string[], where: string): Warning =>
    warning(
      "finding-number",
      `Finding ${finding.number} gives ${numbers.join(" and ")}, which ${where}. Check the finding against the source.`,
      null,
    );

  const unquoted = missingFrom(valuesIn(withoutIdleDeterminers(passages, counted)), figures);
  if (unquoted.length > 0) return flag(unquoted, "neither its quote nor the sentence round it has");
  if (missingFrom(valuesIn(passages), others).length === 0) return null;
  const absent = missingFrom(sourceValues(), others);
  return absent.length > 0 ? flag(absent, "the source does not have") : null;
}

/**
 * Flags each finding whose numbers the source does not bear out, on the first quote that it rests
 * on. A finding waits while one of its quotes fails, since the repair may bring the number with it.
 */
export function withFindingNumberWarnings(
  quotes: CheckedQuote[],
  findings: readonly Finding[],
  document: Document,
): CheckedQuote[] {
  let everywhere: Set<number> | undefined;
  const details: string[] = Object.values({ ...document.metadata });
  const sourceValues = (): Set<number> =>
    (everywhere ??= valuesIn([...details, document.text].join("; ")));
  const sentencesOf = ({ result }: CheckedQuote): string[] =>
    result?.match?.spans.map((span) => document.text.slice(...sentencesAround(document, span))) ??
    [];

  const quotesUnder = new Map<number, CheckedQuote[]>(findings.map(({ number }) => [number, []]));
  for (const quote of quotes) {
    for (const { number } of quote.findings) quotesUnder.get(number)?.push(quote);
  }

  const added = new Map<CheckedQuote, Warning[]>();
  for (const finding of findings) {
    const own = quotesUnder.get(finding.number) ?? [];
    const [first] = own;
    if (!first || own.some(({ result }) => result?.status !== "pass")) continue;
    const flag = warningOn(finding, own.flatMap(sentencesOf).join("; "), sourceValues);
    if (flag) added.set(first, [...(added.get(first) ?? []), flag]);
  }
  return quotes.map((quote) => {
    const { result } = quote;
    const flags = added.get(quote);
    if (!result || !flags) return quote;
    return { ...quote, result: { ...result, warnings: [...result.warnings, ...flags] } };
  });
}
