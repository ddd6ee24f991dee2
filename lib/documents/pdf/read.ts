import type { PDFDocumentProxy } from "pdfjs-dist";
import type { SourceMetadata } from "@/lib/documents/document";
import { hasText, HOW_TO_RUN_OCR } from "@/lib/documents/pages";
import { composeReading } from "@/lib/documents/pdf/compose";
import { metadataOf } from "@/lib/documents/pdf/metadata";
import { pageNotices } from "@/lib/documents/pdf/notices";
import { DAMAGED, withPdf } from "@/lib/documents/pdf/open";
import { damagedPage, type PageContent, readPage } from "@/lib/documents/pdf/read-page";
import type { Reading } from "@/lib/documents/reading-builder";
import { InputError } from "@/lib/text/input-error";

/** A few bytes can claim any number of pages, and each one costs time even if it is not there. */
const MOST_PAGES = 10_000;

/** A scan is refused, unless `keepsScans` asks for its pages without text. */
export function readPdf(
  bytes: Uint8Array,
  { keepsScans }: { keepsScans?: boolean },
): Promise<Reading & { metadata: SourceMetadata }> {
  return withPdf(bytes, async (pdf) => {
    const contents = await readPages(pdf);
    if (contents.every(({ isDamaged }) => isDamaged)) throw new InputError(DAMAGED);
    const labels = (await pdf.getPageLabels().catch(() => null)) ?? [];
    const reading = composeReading(contents, labels);
    const metadata = await metadataOf(pdf);
    if (reading.pages.some((page) => hasText(reading.text, page))) {
      return { ...reading, metadata, notices: pageNotices(reading, contents) };
    }

    const what = contents.some(({ isPicture }) => isPicture) ? "is a scan" : "may be a scan";
    const problem = `PDF ${what}: it has no text to check quotes against. ${HOW_TO_RUN_OCR}`;
    if (!keepsScans) throw new InputError(`the ${problem}`);
    const pages = reading.pages.map(({ label }): Reading["pages"][number] => ({
      label,
      span: [0, 0],
      lines: [],
    }));
    const hidden = reading.hidden?.map((text) => ({ ...text, at: 0 }));
    return { text: "", blocks: [], pages, hidden, metadata, notices: [`This ${problem}`] };
  });
}

async function readPages(pdf: PDFDocumentProxy): Promise<PageContent[]> {
  if (pdf.numPages > MOST_PAGES) {
    throw new InputError("the PDF has over 10,000 pages. Divide it into smaller files.");
  }
  const layers = await pdf.getOptionalContentConfig().catch(() => null);
  const showsLayer = (layer: unknown): boolean => layers?.isVisible(layer) !== false;
  const contents: PageContent[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = pdf.getPage(number).then((loaded) => readPage(loaded, showsLayer));
    contents.push(await page.catch(damagedPage));
  }
  return contents;
}
