import { checkQuote, unreadableLineResult } from "@/lib/checks/quote/check-quote";
import type { QuoteResult } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { QuoteRules } from "@/lib/checks/rules";
import type { BankLine } from "@/lib/formats/distillate/distillate";

export function checkBankLine(
  index: SourceIndex,
  bankLine: BankLine,
  rules: QuoteRules,
): QuoteResult {
  const { text, locator, parts } = bankLine;
  return parts
    ? checkQuote(index, { text, locator }, rules)
    : unreadableLineResult(index, bankLine, rules);
}
