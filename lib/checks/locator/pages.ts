import type { Locator } from "@/lib/checks/locator/parse";
import type { Page } from "@/lib/documents/document";
import { foldText } from "@/lib/text/fold";

/** For each label, in small letters, the pages that bear it, counted from 1. */
type PagesByLabel = Map<string, number[]>;

/** Every quote of a source looks its labels up. */
const labelIndexes = new WeakMap<Page[], PagesByLabel>();

/** A page answers to its place in the file, to its printed number and to the file's label for it. */
export function namesPage(pages: Page[], locator: Locator, page: number): boolean {
  const labels = labelIndexOf(pages);
  // "5-16" is one page in a report whose pages are numbered by chapter, and a range in any other.
  const { chapterPages } = locator;
  if (chapterPages && labels.has(chapterPages[0])) return liesBetween(labels, chapterPages, page);
  if (!locator.pages) return false;

  const [first, last] = withWholeEnd(locator.pages);
  const own = pages[page - 1];
  const numbers = [page, Number(own?.label), Number(own?.otherLabel)];
  if (numbers.some((number) => number >= Number(first) && number <= Number(last))) return true;
  return liesBetween(labels, [first, last], page);
}

function liesBetween(labels: PagesByLabel, [first, last]: [string, string], page: number): boolean {
  const [starts, ends] = [labels.get(first) ?? [], labels.get(last) ?? []];
  if (starts.includes(page) || ends.includes(page)) return true;
  const start = starts.findLast((candidate) => candidate < page);
  const end = start === undefined ? undefined : ends.find((candidate) => candidate >= start);
  return end !== undefined && page < end;
}

/** "123-25" is short for "123-125". */
function withWholeEnd([first, last]: [string, string]): [string, string] {
  const isShortened = /^\d+$/.test(first + last) && last.length < first.length;
  return [first, isShortened ? first.slice(0, -last.length) + last : last];
}

function labelIndexOf(pages: Page[]): PagesByLabel {
  const known = labelIndexes.get(pages);
  if (known) return known;
  const index: PagesByLabel = new Map();
  pages.forEach(({ label, otherLabel = label }, at) => {
    for (const name of new Set([label, otherLabel].map((text) => foldText(text, true)))) {
      const bearers = index.get(name) ?? [];
      bearers.push(at + 1);
      index.set(name, bearers);
    }
  });
  labelIndexes.set(pages, index);
  return index;
}
