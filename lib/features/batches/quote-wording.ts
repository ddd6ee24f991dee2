import type { Change, ProblemCode, QuoteResult } from "@/lib/checks/quote/result";

const PROBLEMS: Record<ProblemCode, string> = {
  "not-found": "Not in the source",
  "too-long": "Too long",
  "short-fragment": "A fragment is too short",
  "only-insertions": "Nothing outside its brackets",
  "out-of-order": "Fragments out of order",
  "bare-ellipsis": "Words left out with bare dots",
  "glyph-codes": "Holds glyph codes",
  "unreadable-line": "The line cannot be read",
  "cannot-check": "Cannot be checked",
};

/** From the change most likely to alter the meaning to the least. */
const CHANGES: [Change, string][] = [
  ["negation", "a negation differs"],
  ["number", "a number differs"],
  ["hedge", "a hedge differs"],
  ["name", "a name differs"],
  ["stitched", "stitched from two places"],
  ["wording", "the wording differs"],
  ["case", "the case differs"],
  ["punctuation", "the punctuation differs"],
];

export function nameProblem(code: ProblemCode): string {
  return PROBLEMS[code];
}

/** The check's result in a few words, for a list. */
export function summarise(result: QuoteResult | null): string {
  if (!result) return "waits for its source";
  const [problem] = result.problems;
  if (problem?.code === "not-found") {
    const change = CHANGES.find(([name]) => result.nearest?.changes.includes(name));
    return change?.[1] ?? "nothing close in the source";
  }
  if (problem) return PROBLEMS[problem.code].toLowerCase();
  if (result.locator.status === "wrong") return "the locator leads elsewhere";
  if (result.locator.status === "unreadable") return "the locator cannot be read";
  return result.warnings[0]?.label ?? "in the source";
}
