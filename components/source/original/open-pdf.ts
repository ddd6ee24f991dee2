import { LRUCache } from "lru-cache";
import type { PDFDocumentProxy } from "pdfjs-dist";
import { CallError } from "@/components/ui/call";

/** A queue goes back and forth between a few sources. Each open one holds a worker and its file. */
const MOST_OPEN = 3;

const opened = new LRUCache<string, Promise<PDFDocumentProxy>>({
  max: MOST_OPEN,
  dispose: (opening) => void opening.then((pdf) => pdf.destroy()).catch(() => undefined),
});

async function fetchFile(projectId: string, readingId: string): Promise<ArrayBuffer> {
  const query = new URLSearchParams({ projectId, readingId });
  const response = await fetch(`/api/download/readingFile?${query}`).catch(() => null);
  if (!response) throw new CallError("offline", "The server could not be reached.");
  if (!response.ok) throw new CallError("failed", "The server refused the file. Reload the page.");
  return response.arrayBuffer();
}

async function open(projectId: string, readingId: string): Promise<PDFDocumentProxy> {
  const [pdfjs, data] = await Promise.all([
    import("pdfjs-dist/legacy/build/pdf.mjs"),
    fetchFile(projectId, readingId),
  ]);
  const assets = `${location.origin}/api/pdfjs/${pdfjs.version}`;
  pdfjs.GlobalWorkerOptions.workerSrc = `${assets}/build/pdf.worker.min.mjs`;
  return pdfjs.getDocument({
    data,
    cMapUrl: `${assets}/cmaps/`,
    iccUrl: `${assets}/iccs/`,
    standardFontDataUrl: `${assets}/standard_fonts/`,
    wasmUrl: `${assets}/wasm/`,
    isEvalSupported: false,
    verbosity: pdfjs.VerbosityLevel.ERRORS,
  }).promise;
}

/** Loads pdf.js on first use. A failure is forgotten, so that the next call tries again. */
export function openPdf(projectId: string, readingId: string): Promise<PDFDocumentProxy> {
  const known = opened.get(readingId);
  if (known) return known;
  const opening = open(projectId, readingId);
  opened.set(readingId, opening);
  opening.catch(() => opened.delete(readingId));
  return opening;
}
