import type { Document, Page } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";

function pagesAndNotices(read: Document, labels: string[]): { pages: Page[]; notices: string[] } {
  const [onlyLabel] = labels;
  if (read.pages.length === 0 && labels.length === 1 && onlyLabel !== undefined) {
    return { pages: [{ span: [0, read.text.length], label: onlyLabel }], notices: [] };
  }
  if (read.pages.length === labels.length) {
    const pages = read.pages.map((page, at) => ({ ...page, label: labels[at] ?? page.label }));
    return { pages, notices: [] };
  }
  const marked =
    read.pages.length === 0 ? "marks no pages" : `has ${plural(read.pages.length, "page")}`;
  const notice = `The attached text ${marked} and the PDF has ${labels.length.toLocaleString("en")}, so page numbers will not match. Attach the text of the whole PDF, with a form feed after each page.`;
  return { pages: read.pages, notices: [notice] };
}

/** Reads plain text as the words of a PDF whose pages have these labels. */
export async function readAttachedText(bytes: Uint8Array, pageLabels: string[]): Promise<Document> {
  if (String.fromCharCode(...bytes.subarray(0, 5)) === "%PDF-") {
    throw new InputError("this is a PDF, not a text file. Upload it as a new version instead.");
  }
  const read = await readDocument("attached.txt", bytes);
  const { pages, notices } = pagesAndNotices(read, pageLabels);
  return { ...read, pages, notices: [...notices, ...read.notices] };
}
