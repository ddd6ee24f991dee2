import { readOutline, sectionsWithRole } from "./outline";
import { applySplices, lineEndOf, onOneLine } from "./splice";

export interface Removal {
  /** As it was written, with its locator. */
  quote: string;
  findings: string[];
  reason: string;
}

const INTRODUCTION = "These were removed in review. Do not rely on them.";

function entryLines({ quote, findings, reason }: Removal): string[] {
  const why = onOneLine(reason);
  return [
    `- Quote: ${quote}`,
    ...(why === "" ? [] : [`  - Reason: ${why}`]),
    ...findings.map((finding) => `  - Finding that rested on it: ${finding}`),
  ];
}

/** Adds to the "Unchecked" section, and starts one after the last section when there is none. */
export function listAsUnchecked(text: string, bankHeading: string, removal: Removal): string {
  const outline = readOutline(text, bankHeading);
  const existing = sectionsWithRole(outline, "unchecked").at(-1);
  const last = outline.sections.at(-1);
  // Under a first-level bank, a second-level heading would be part of the bank.
  const heading = last?.role === "bank" && last.level === 1 ? "# Unchecked" : "## Unchecked";
  const opening = existing ? [""] : ["", "", heading, "", INTRODUCTION, ""];
  const end = (existing ?? last)?.end ?? text.length;
  const added = [...opening, ...entryLines(removal)].join(lineEndOf(text));
  return applySplices(text, [{ span: [end, end], text: added }]);
}
