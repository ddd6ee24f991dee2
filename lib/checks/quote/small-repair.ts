import type { QuoteResult } from "@/lib/checks/quote/result";
import { foldText } from "@/lib/text/fold";

/** Not "?" and "!", which can turn a statement into a doubt, and no sign that belongs to a number. */
const END_PUNCTUATION = /[.,;:。，、 ]+$/u;

export interface SmallRepair {
  changes: "case" | "end punctuation" | "case and end punctuation" | "locator";
  before: string;
  after: string;
}

function withoutEnding(text: string): string {
  return foldText(text).replace(END_PUNCTUATION, "");
}

function endingOf(text: string): string {
  return foldText(text).slice(withoutEnding(text).length);
}

/** The repair for a quote, if it changes no word and so can be accepted without reading the source. */
export function smallRepairOf(text: string, result: QuoteResult): SmallRepair | null {
  const { status, locator, match, repair } = result;
  if (status === "pass") {
    // Where the words occur twice, choosing between the places is a person's judgement.
    const isPlain = locator.status !== "ok" && match?.occurrences === 1;
    if (!isPlain || locator.actual === null) return null;
    return { changes: "locator", before: locator.written, after: locator.actual };
  }

  if (!repair) return null;
  const [before, after] = [withoutEnding(text), withoutEnding(repair.text)];
  if (before.toLowerCase() !== after.toLowerCase()) return null;
  const change = { before: text, after: repair.text };
  const hasOtherEnding = endingOf(text) !== endingOf(repair.text);
  if (before === after) return hasOtherEnding ? { ...change, changes: "end punctuation" } : null;
  return { ...change, changes: hasOtherEnding ? "case and end punctuation" : "case" };
}
