import type { Concern } from "@/lib/checks/support/assessment";
import type { Comparison } from "@/lib/checks/support/comparison";
import { overlaps } from "@/lib/text/span";
import { absoluteFindings } from "./absolutes";
import { nameFindings } from "./names";
import { negationFindings } from "./negations";
import { numberFindings } from "./numbers";
import { quotationFindings } from "./quotations";
import { isReadable } from "./source-facts";
import { unitFindings } from "./units";

/** In the claim's order, each once. With no text to compare with, there are none. */
export function findConcerns(comparison: Comparison): Concern[] {
  const { documents } = comparison;
  if (documents.every(({ text }) => text === "")) return [];
  const checks = [
    quotationFindings,
    numberFindings,
    unitFindings,
    negationFindings,
    nameFindings,
    absoluteFindings,
  ];
  const mayBeOnAPicture = !documents.every(isReadable);

  const kept: Concern[] = [];
  for (const { isNowhere, ...found } of checks.flatMap((check) => check(comparison))) {
    const repeats = (earlier: Concern): boolean =>
      earlier.message === found.message ||
      (overlaps(earlier.span, found.span) && !found.isSerious && earlier.kind !== "negation") ||
      (earlier.words === found.words && earlier.isSerious);
    if (kept.some(repeats)) continue;
    kept.push(isNowhere && mayBeOnAPicture ? { ...found, isSerious: false } : found);
  }
  return kept.sort((one, other) => one.span[0] - other.span[0]);
}
