import { strayQuoteAdvice } from "@/lib/checks/distillate/advice";
import { checkBankLine } from "@/lib/checks/distillate/check-bank-line";
import { emptyBankProblem } from "@/lib/checks/distillate/structure";
import { indexSource } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readArguments } from "@/lib/cli/arguments";
import { tuneCompilerForShortRun } from "@/lib/cli/compiler-settings";
import { aboutFile, readBytes } from "@/lib/cli/files";
import { EXIT, print, printJsonList, printNotes } from "@/lib/cli/output";
import {
  hintsFor,
  locatorFault,
  quoteJson,
  verdictLine,
  verdictOf,
  type ReportedQuote,
  type Verdict,
} from "@/lib/cli/quote-output";
import { readSource } from "@/lib/cli/read-source";
import { readBank, type Bank } from "@/lib/formats/distillate/bank";
import type { BankLine } from "@/lib/formats/distillate/distillate";
import { readOutline } from "@/lib/formats/distillate/outline";
import { codePointSpans } from "@/lib/text/code-points";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate quotes SOURCE DISTILLATE [options]

  --heading TEXT  Read the sections whose heading holds TEXT (default "${DEFAULT_RULES.bankHeading}")
  --ignore-case   Let upper and lower case differ from the source
  --strict        Also fail a quote for a warning, or a wrong or unreadable locator
  --json          Print the full results as JSON

Only the quote bank is judged. "quotegate check" also covers sections and findings.`;

async function readBankFile(path: string, heading: string): Promise<Bank> {
  const bytes = readBytes(path);
  const text = await aboutFile(path, () => decodeText(bytes));
  const outline = readOutline(text, heading);
  const bank = readBank(text, outline);
  if (bank.lines.length > 0) return bank;

  const { message, line } = emptyBankProblem(outline.sections, heading);
  if (line !== null) throw new InputError(`${path}, line ${line}: ${message}`);
  throw new InputError(
    `${path}: ${message} Or name another with --heading, and check that the source comes first and the distillate second.`,
  );
}

function notesOn({ id, line, result }: ReportedQuote, isStrict: boolean): string[] {
  const locator = locatorFault(result);
  const warnings = [
    ...result.warnings.map(({ message }) => message),
    ...(locator ? [locator] : []),
  ];
  return [
    ...hintsFor(result).map((hint) => `hint: ${id} (line ${line}): ${hint}`),
    ...(isStrict ? [] : warnings.map((warning) => `warning: ${id} (line ${line}): ${warning}`)),
  ];
}

type JudgedQuote = ReportedQuote & { verdict: Verdict };

function* eachAsJson(
  bank: Bank,
  check: (line: BankLine) => JudgedQuote,
  sourceText: string,
): Generator<object> {
  const toCodePoints = codePointSpans(sourceText);
  for (const line of bank.lines) {
    const quote = check(line);
    yield quoteJson(quote, quote.verdict, toCodePoints);
  }
}

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "quotes",
    operands: ["SOURCE", "DISTILLATE"],
    options: { heading: "string", "ignore-case": "boolean", strict: "boolean", json: "boolean" },
  });
  const isStrict = options.strict ?? false;
  const rules = { ...DEFAULT_RULES, caseCounts: !options["ignore-case"], skipsDiff: true };
  const document = await readSource(operands.SOURCE);
  tuneCompilerForShortRun();
  const bank = await readBankFile(operands.DISTILLATE, options.heading ?? rules.bankHeading);

  const index = indexSource(document);
  const summary = { quotes: bank.lines.length, pass: 0, fail: 0 };
  const check = (bankLine: BankLine): JudgedQuote => {
    const { number, line, text } = bankLine;
    const result = checkBankLine(index, bankLine, rules);
    const verdict = verdictOf(result, isStrict);
    summary[verdict.status] += 1;
    return { id: `quote-${number}`, line, text, result, verdict };
  };

  if (options.json) {
    printJsonList("quotes", eachAsJson(bank, check, document.text), () => ({ summary }));
  } else {
    const quotes = bank.lines.map(check);
    print(quotes.map((quote) => verdictLine(quote, quote.verdict)).join("\n"));
    print(`quotes=${summary.quotes} pass=${summary.pass} fail=${summary.fail}`);
    printNotes(quotes.flatMap((quote) => notesOn(quote, isStrict)));
  }
  printNotes([
    ...document.notices.map((notice) => `note: ${operands.SOURCE}: ${notice}`),
    ...bank.strayQuoteLines.map((line) => `warning: ${strayQuoteAdvice(line).message}`),
  ]);
  return summary.fail > 0 ? EXIT.failed : EXIT.clean;
}
