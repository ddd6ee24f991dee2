import { randomUUID } from "node:crypto";
import type { JudgedQuote } from "@/lib/checks/distillate/judge";
import { CHECKER_VERSION } from "@/lib/checks/quote/check-quote";
import type { Write } from "@/lib/features/projects/write";
import type { Prisma, Quote } from "@/lib/platform/generated/client";
import { countWords } from "@/lib/text/words";
import { checkingRules } from "./batch";
import type { CheckedText } from "./check-text";
import { matchQuotes } from "./match-quotes";

type QuoteColumns = Omit<Quote, "id" | "distillateId">;

export interface StoredQuotes {
  all: string[];
  /** Those that are new, or whose fingerprint changed. */
  touched: string[];
}

function columnsOf(quote: JudgedQuote): QuoteColumns {
  const { origin, number, line, text, locator, status, fingerprint, findings, result } = quote;
  return {
    origin,
    number,
    line,
    text,
    locator,
    status,
    fingerprint,
    words: result?.words ?? countWords(text),
    findings: JSON.stringify(findings),
    result: result && JSON.stringify(result),
    droppedAt: null,
  };
}

function differs(stored: Quote, columns: QuoteColumns): boolean {
  const names = Object.keys(columns) as (keyof QuoteColumns)[];
  return names.some((name) => stored[name] !== columns[name]);
}

export function resultColumns(checked: CheckedText): {
  readingId: string | null;
  checkedRules: string;
  checkerVersion: number;
  filledSections: number;
  problems: string;
  advice: string;
} {
  return {
    readingId: checked.readingId,
    checkedRules: checkingRules(checked.rules),
    checkerVersion: CHECKER_VERSION,
    filledSections: checked.filledSections,
    problems: JSON.stringify(checked.problems),
    advice: JSON.stringify(checked.advice),
  };
}

/** Makes the distillate's quotes agree with a checked text, keeping the id of each that continues. */
export async function storeResults(
  { tx }: Write,
  distillateId: string,
  checked: CheckedText,
  matching: { isEditInApp: boolean },
): Promise<StoredQuotes> {
  await tx.distillate.update({ where: { id: distillateId }, data: resultColumns(checked) });

  const stored = await tx.quote.findMany({ where: { distillateId }, orderBy: { line: "asc" } });
  const continued = matchQuotes(stored, checked.quotes, matching);
  const added: Prisma.QuoteCreateManyInput[] = [];
  const ids: StoredQuotes = { all: [], touched: [] };

  for (const [index, quote] of checked.quotes.entries()) {
    const earlier = continued[index];
    const id = earlier?.id ?? randomUUID();
    const columns = columnsOf(quote);
    if (!earlier) added.push({ id, distillateId, ...columns });
    else if (differs(earlier, columns)) await tx.quote.update({ where: { id }, data: columns });

    ids.all.push(id);
    const isUntouched = earlier?.fingerprint === quote.fingerprint && !earlier.droppedAt;
    if (!isUntouched) ids.touched.push(id);
  }
  if (added.length > 0) await tx.quote.createMany({ data: added });

  const kept = new Set(ids.all);
  for (const { id, droppedAt } of stored) {
    if (kept.has(id) || droppedAt) continue;
    await tx.quote.update({ where: { id }, data: { droppedAt: new Date() } });
  }
  return ids;
}
