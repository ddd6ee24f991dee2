import type { CheckRow } from "@/components/quotes/check-rows";
import {
  STRENGTH_WORDS,
  type EvidenceBody,
} from "@/lib/features/research/evidence/evidence-finding";

/** What code found comes first, and a model's opinion last and by that name. */
export function rowsAbout({ quote, entry, leftOut }: EvidenceBody, isByModel: boolean): CheckRow[] {
  const rows = quote.warnings.map(({ message }): CheckRow => {
    return { tone: "warn", name: "Meaning", message };
  });
  const partners = entry.split("+").filter((label) => label !== quote.id);
  if (partners.length > 0) {
    rows.push({ tone: "open", name: "Merged", message: `It goes with ${partners.join(" and ")}.` });
  }
  if (leftOut?.as === "duplicate") {
    const message = `It says the same as ${leftOut.of}. ${leftOut.rationale}`;
    rows.push({ tone: "takenOut", name: "Duplicate", message });
  }
  const name = isByModel ? "The model" : "Words";
  if (leftOut?.as === "contradiction") {
    return [...rows, { tone: "warn", name, message: "It may contradict the claim." }];
  }
  const relevance = `${Math.round(quote.relevance * 100)}% relevant`;
  const message = quote.strength
    ? `${STRENGTH_WORDS[quote.strength]} · ${relevance}`
    : `${relevance} · support not judged`;
  return [...rows, { tone: "unknown", name, message }];
}
