import { hasText, HOW_TO_RUN_OCR } from "@/lib/documents/pages";
import type { PageContent } from "@/lib/documents/pdf/read-page";
import type { Reading } from "@/lib/documents/reading-builder";
import { hasGlyphCode } from "@/lib/text/characters";

const MOST_PAGES_NAMED = 8;

/** What a person should know about particular pages. */
export function pageNotices(
  reading: Pick<Reading, "text" | "pages">,
  contents: PageContent[],
): string[] {
  const { text, pages } = reading;
  const damaged = pages.filter((_, index) => contents[index]?.isDamaged);
  const scanned = pages.filter((page, index) => contents[index]?.isPicture && !hasText(text, page));
  const garbled = pages.filter(({ span, aside = span }) =>
    hasGlyphCode(text.slice(...span) + text.slice(...aside)),
  );

  const notice = (affected: Reading["pages"], say: (where: string) => string): string[] =>
    affected.length === 0 ? [] : [say(namePages(affected.map(({ label }) => label)))];
  return [
    ...notice(
      damaged,
      (where) =>
        `The file is damaged at ${where}, so quotes from there cannot be checked. Download it again.`,
    ),
    ...notice(
      scanned,
      (where) =>
        `There is only a picture on ${where}, so quotes from there cannot be checked. ${HOW_TO_RUN_OCR}`,
    ),
    ...notice(
      garbled,
      (where) =>
        `Some characters on ${where} are glyph codes: the file does not say which letters they are. A quote through one cannot pass.`,
    ),
  ];
}

function namePages(labels: string[]): string {
  const others = labels.length - MOST_PAGES_NAMED;
  const named = others > 0 ? [...labels.slice(0, MOST_PAGES_NAMED), `${others} more`] : labels;
  return `${labels.length === 1 ? "page" : "pages"} ${new Intl.ListFormat("en-GB").format(named)}`;
}
