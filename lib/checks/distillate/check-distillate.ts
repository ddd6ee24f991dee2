import { checkQuote } from "@/lib/checks/quote/check-quote";
import type { QuoteResult } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { DistillateRules } from "@/lib/checks/rules";
import { findingsOwnQuotes, restingFindings } from "@/lib/formats/distillate/links";
import { parseDistillate } from "@/lib/formats/distillate/parse";
import { adviceOn } from "./advice";
import { checkBankLine } from "./check-bank-line";
import { withFindingNumberWarnings } from "./finding-numbers";
import type { CheckedQuote, DistillateReport, RestingFinding } from "./report";
import { countFilledSections, structureProblems } from "./structure";

/** A finding's quote needs no locator, so the lack of one is no fault. */
function checkFindingQuote(index: SourceIndex, text: string, rules: DistillateRules): QuoteResult {
  const result = checkQuote(index, { text, locator: "" }, rules);
  return { ...result, locator: { ...result.locator, status: result.match ? "ok" : "unchecked" } };
}

/** With no source yet, the structure is still checked and each quote's result is null. */
export function checkDistillate(
  text: string,
  index: SourceIndex | null,
  rules: DistillateRules,
): DistillateReport {
  const distillate = parseDistillate(text, rules.bankHeading);
  const restingOn = restingFindings(distillate.findings);
  const findingsOn = (quote: string): RestingFinding[] =>
    restingOn(quote).map((finding) => ({
      number: finding.number,
      line: finding.line,
      text: finding.text,
    }));

  const bankQuotes = distillate.bank.map((quote): CheckedQuote => ({
    origin: "bank",
    number: quote.number,
    line: quote.line,
    text: quote.text,
    locator: quote.locator,
    findings: findingsOn(quote.text),
    result: index && checkBankLine(index, quote, rules),
  }));
  const findingQuotes = findingsOwnQuotes(distillate).map((quote, at): CheckedQuote => ({
    origin: "finding",
    number: at + 1,
    line: quote.line,
    text: quote.text,
    locator: "",
    findings: findingsOn(quote.text),
    result: index && checkFindingQuote(index, quote.text, rules),
  }));

  const quotes = [...bankQuotes, ...findingQuotes];

  return {
    sourceId: distillate.sourceId,
    filledSections: countFilledSections(distillate),
    problems: structureProblems(distillate, rules.bankHeading),
    advice: adviceOn(distillate),
    quotes: index ? withFindingNumberWarnings(quotes, distillate.findings, index.document) : quotes,
  };
}
