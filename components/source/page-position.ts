import type { PageSummary } from "@/lib/features/sources/list-pages";

/** The page, counted from 1, whose body or footnotes start last at or before the offset. */
export function pageAt(pages: PageSummary[], offset: number): number {
  const reaches = ([start, end]: [number, number] = [0, 0]): boolean =>
    start < end && start <= offset;
  const inAside = pages.findLastIndex(({ aside }) => reaches(aside));
  const index = inAside >= 0 ? inAside : pages.findLastIndex(({ span }) => reaches(span));
  return Math.max(index, 0) + 1;
}

/** "p. 12 of 48", or "p. 3-4 · 40 of 253" where the page's number is not its place in the file. */
export function positionInWords(pages: PageSummary[], page: number): string {
  const label = pages[page - 1]?.label ?? String(page);
  const place = `${page} of ${pages.length}`;
  return label === String(page) ? `p. ${place}` : `p. ${label} · ${place}`;
}

/** The page that bears the typed number, or else the one at that place in the file. */
export function pageNamed(pages: PageSummary[], typed: string): number | undefined {
  const name = typed.trim().toLowerCase().replace("–", "-");
  const labelled = pages.findIndex(({ label }) => label.toLowerCase() === name);
  if (labelled >= 0) return labelled + 1;
  return pages[Number(name) - 1] ? Number(name) : undefined;
}
