import { checkQuote } from "@/lib/checks/quote/check-quote";
import type { QuoteResult } from "@/lib/checks/quote/result";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES, type QuoteRules } from "@/lib/checks/rules";
import { readDocument } from "@/lib/documents/read-document";

interface CheckOptions extends Partial<QuoteRules> {
  locator?: string;
  fileName?: string;
}

export async function indexOf(source: string, fileName = "source.md"): Promise<SourceIndex> {
  return indexSource(await readDocument(fileName, new TextEncoder().encode(source)));
}

/** For tests: reads a source and checks one quote against it. */
export async function check(
  source: string,
  text: string,
  options: CheckOptions = {},
): Promise<QuoteResult> {
  const { locator = "", fileName, ...rules } = options;
  return checkQuote(
    await indexOf(source, fileName),
    { text, locator },
    { ...DEFAULT_RULES, ...rules },
  );
}
