import { randomUUID } from "node:crypto";
import type { JudgedQuote } from "@/lib/checks/distillate/judge";
import { CHECKER_VERSION } from "@/lib/checks/quote/check-quote";
import type { Write } from "@/lib/features/projects/write";
import type { Transaction } from "@/lib/platform/database/client";
import { insertRows, selectRows, updateRows } from "@/lib/platform/database/rows";
import type { Quote } from "@/lib/platform/generated/client";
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

/** An edit near the top moves every line below it, and should not rewrite every result too. */
async function updateChanged(tx: Transaction, stored: Quote, columns: QuoteColumns): Promise<void> {
  const changed = Object.entries(columns).filter(([name, value]) => {
    return stored[name as keyof QuoteColumns] !== value;
  });
  if (changed.length === 0) return;
  await updateRows(tx, "Quote", { id: stored.id }, Object.fromEntries(changed));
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
  await updateRows(tx, "Distillate", { id: distillateId }, resultColumns(checked));

  const stored = await selectRows(tx, "Quote", { distillateId });
  stored.sort((one, other) => one.line - other.line || one.number - other.number);
  const continued = matchQuotes(stored, checked.quotes, matching);
  const added: Quote[] = [];
  const ids: StoredQuotes = { all: [], touched: [] };

  for (const [index, quote] of checked.quotes.entries()) {
    const earlier = continued[index];
    const id = earlier?.id ?? randomUUID();
    const columns = columnsOf(quote);
    if (earlier) await updateChanged(tx, earlier, columns);
    else added.push({ id, distillateId, ...columns });

    ids.all.push(id);
    const isUntouched = earlier?.fingerprint === quote.fingerprint && !earlier.droppedAt;
    if (!isUntouched) ids.touched.push(id);
  }
  await insertRows(tx, "Quote", added);

  const kept = new Set(ids.all);
  const dropped = stored.filter(({ id, droppedAt }) => !kept.has(id) && !droppedAt);
  const droppedAt = new Date();
  for (const { id } of dropped) await updateRows(tx, "Quote", { id }, { droppedAt });
  return ids;
}
