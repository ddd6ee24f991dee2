import { dirname, join } from "node:path";

/** A folder of the installed pdf.js, with the closing slash that pdf.js insists on. */
export function pdfjsFolder(name: string): string {
  // Asked of Node itself, because a bundler would answer with a module of its own.
  const { createRequire } = process.getBuiltinModule("module");
  const manifest = createRequire(import.meta.url).resolve("pdfjs-dist/package.json");
  return `${join(dirname(manifest), name)}/`;
}
