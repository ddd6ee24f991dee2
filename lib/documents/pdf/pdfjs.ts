type Pdfjs = typeof import("pdfjs-dist");

let loading: Promise<Pdfjs> | undefined;

export function loadPdfjs(): Promise<Pdfjs> {
  loading ??= load();
  return loading;
}

/**
 * The build for Node 20 replaces these built-ins throughout the process, to mend corner cases that
 * pdf.js never meets. The replacements are several times slower, so the originals are put back.
 */
async function load(): Promise<Pdfjs> {
  // pdf.js loads a canvas, though we draw nothing, and that would load every font on the machine.
  process.env.DISABLE_SYSTEM_FONTS_LOAD ??= "1";
  const { push } = Array.prototype;
  const { parse, stringify } = JSON;
  const pdfjs = await import("pdfjs-dist/legacy/build/pdf.mjs");
  // The parser is a second module, with the same replacements. Starting one loads it.
  const parser = new pdfjs.PDFWorker();
  await parser.promise;
  parser.destroy();
  Array.prototype.push = push;
  Object.assign(JSON, { parse, stringify });
  return pdfjs;
}
