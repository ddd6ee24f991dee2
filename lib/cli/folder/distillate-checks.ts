import { checkDistillate } from "@/lib/checks/distillate/check-distillate";
import type { CheckedQuote, Remark } from "@/lib/checks/distillate/report";
import { indexSource } from "@/lib/checks/quote/source-index";
import type { DistillateRules } from "@/lib/checks/rules";
import { locatorFault, quoteJson, verdictOf } from "@/lib/cli/quote-output";
import type { Document } from "@/lib/documents/document";
import { codePointSpans } from "@/lib/text/code-points";
import type { Span } from "@/lib/text/span";
import type { Check, Message } from "./report";

function quoteChecks(quote: CheckedQuote, toCodePoints: (span: Span) => Span): Check[] {
  const { origin, number, line, text, findings, result } = quote;
  if (!result) return [];
  const id = origin === "bank" ? `quote-${number}` : `finding-quote-${number}`;
  const as =
    (level: Message["level"]) =>
    ({ code, message }: Omit<Remark, "line">): Message => ({ level, code, message, line });

  // A batch cannot be approved with a wrong locator, so here it fails as well.
  const locator = locatorFault(result);
  const errors = [...result.problems, ...(locator ? [{ code: "locator", message: locator }] : [])];
  const messages = [...errors.map(as("error")), ...result.warnings.map(as("warning"))];
  const json = quoteJson({ id, line, text, result }, verdictOf(result, false), toCodePoints);
  const detail = { quote: json, findings: findings.map((finding) => finding.number) };
  return [{ about: "quote", name: id, messages, detail }];
}

export function distillateChecks(
  text: string,
  source: Document | null,
  rules: DistillateRules,
): Check[] {
  const { problems, advice, quotes } = checkDistillate(text, source && indexSource(source), rules);
  const messages: Message[] = [
    ...problems.map(({ code, message, line }) => ({
      level: "error" as const,
      code,
      message,
      line,
    })),
    ...advice.map((remark) => ({ level: "advice" as const, ...remark })),
  ];
  const toCodePoints = codePointSpans(source?.text ?? "");
  return [
    { about: "structure", name: "structure", messages },
    ...quotes.flatMap((quote) => quoteChecks(quote, toCodePoints)),
  ];
}
