import type { ReactNode } from "react";
import { StatusIcon, type Tone } from "@/components/ui/status";
import type { Change, QuoteResult } from "@/lib/checks/quote/result";
import type { QuoteView } from "@/lib/features/batches/get-quote-card";
import { capitalised } from "@/lib/text/capitalised";

export interface CheckRow {
  tone: Tone;
  name: string;
  message: string;
}

const CHANGES_OF_MEANING = new Set<Change>(["number", "negation", "name", "stitched"]);

function locatorRow({ origin }: QuoteView, { locator }: QuoteResult): CheckRow[] {
  const { status, written, actual } = locator;
  if (status === "unchecked" || actual === null) return [];
  const name = origin === "bank" ? "Locator" : "Place";
  if (status === "ok") return [{ tone: "good", name, message: written || actual }];
  const fault = status === "wrong" ? "does not lead to the words" : "names no exact place";
  const opening = written ? `“${written}” ${fault}.` : "There is none.";
  return [{ tone: "warn", name, message: `${opening} They are at “${actual}”.` }];
}

/** Everything that the machine found about one quote, a row each. */
export function rowsFor(quote: QuoteView): CheckRow[] {
  const { result } = quote;
  if (!result) return [];
  const notes = result.nearest?.notes ?? [];
  // The notes say how a near miss differs, which is more than that it was not found.
  const problems = result.problems.filter(({ code }) => code !== "not-found" || notes.length === 0);
  return [
    ...problems.map(({ code, explanation }): CheckRow => {
      return {
        tone: code === "cannot-check" ? "unknown" : "bad",
        name: "Check",
        message: explanation,
      };
    }),
    ...notes.map(({ change, message }): CheckRow => {
      const tone = CHANGES_OF_MEANING.has(change) ? "bad" : "warn";
      return { tone, name: capitalised(change), message };
    }),
    ...result.warnings.map(({ message }): CheckRow => ({ tone: "warn", name: "Meaning", message })),
    ...locatorRow(quote, result),
  ];
}

export function CheckRows({ rows }: { rows: CheckRow[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <ul aria-label="What the check found">
      {rows.map(({ tone, name, message }, index) => (
        <li key={index} className="border-line flex gap-2 border-t py-2 text-[0.84rem]">
          <StatusIcon tone={tone} className="mt-[3px]" />
          <span className="w-21 shrink-0 font-semibold">{name}</span>
          <span className="min-w-0 flex-1">{message}</span>
        </li>
      ))}
    </ul>
  );
}
