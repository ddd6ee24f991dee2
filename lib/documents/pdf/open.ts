import type { PDFDocumentProxy } from "pdfjs-dist";
import { pdfjsFolder } from "@/lib/documents/pdf/assets";
import { loadPdfjs } from "@/lib/documents/pdf/pdfjs";
import { InputError } from "@/lib/text/input-error";

export const DAMAGED =
  "the PDF is damaged and cannot be opened. Download it again, or open it in a PDF viewer and save a new copy.";
const ENCRYPTED =
  "the PDF is encrypted and needs a password. Open it with the password, save or print a copy without one, and use that.";

/** Opens the file for as long as `read` takes. No script, form or link in it is ever run. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  read: (pdf: PDFDocumentProxy) => Promise<Result>,
): Promise<Result> {
  const { getDocument, VerbosityLevel } = await loadPdfjs();
  const task = getDocument({
    // pdf.js takes the buffer over, and the caller still needs its own.
    data: new Uint8Array(bytes),
    cMapUrl: pdfjsFolder("cmaps"),
    standardFontDataUrl: pdfjsFolder("standard_fonts"),
    // Decoding a scan's pictures would take far longer than reading its text.
    maxImageSize: 0,
    isEvalSupported: false,
    useWasm: false,
    useSystemFonts: false,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    return await read(await task.promise.catch(refuse));
  } finally {
    await task.destroy();
  }
}

function refuse(error: unknown): never {
  const isLocked = error instanceof Error && /password|encrypt/i.test(error.name + error.message);
  throw new InputError(isLocked ? ENCRYPTED : DAMAGED, { cause: error });
}
