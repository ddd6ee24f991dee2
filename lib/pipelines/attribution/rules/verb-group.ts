import { isListed, phraseBefore } from "@/lib/pipelines/attribution/rules/lexicon";
import { isAdverb, isAuxiliary, type Word } from "@/lib/pipelines/attribution/rules/words";

/** The length of "yesterday" or "late on Monday" at `index`, or 0. */
export function timeFrom(words: Word[], index: number): number {
  let end = index;
  while (isListed(words[end], "beforeTimes") && words[end]?.key !== "that") end++;
  if (!isListed(words[end], "times") && !(end > index && /^\d/.test(words[end]?.key ?? ""))) {
    return 0;
  }
  while (isListed(words[end], "times") || (words[end]?.pause === "none" && isDate(words[end]))) {
    end++;
  }
  return end - index;
}

function isDate(word: Word | undefined): boolean {
  return /^(?:\d{1,2}(?:st|nd|rd|th)?|(?:19|20)\d\d)$/.test(word?.key ?? "");
}

/** Where the words begin that belong to the verb at `index`, as in "has also gone on to say". */
export function verbGroupStart(words: Word[], index: number): number {
  let start = index;
  while (start > 0 && words[start]?.pause === "none") {
    const previous = words[start - 1];
    const isPart = isAuxiliary(previous) || isAdverb(previous) || isListed(previous, "negations");
    const time = [3, 2, 1].find(
      (length) => start > length && timeFrom(words, start - length) === length,
    );
    const length = phraseBefore(words, start, "leadIns") || (isPart ? 1 : (time ?? 0));
    if (length === 0) break;
    start -= length;
  }
  return start;
}
