import type { Page } from "@/lib/documents/document";

export const HOW_TO_RUN_OCR =
  "Run OCR, with Scan & OCR in Adobe Acrobat or the free command “ocrmypdf --redo-ocr in.pdf out.pdf”, and use the new file.";

/** A running header or a stamp does not count: a scanned page may have those. */
export function hasText(text: string, page: Page): boolean {
  return page.isAllAside === true || /\S/.test(text.slice(...page.span));
}
