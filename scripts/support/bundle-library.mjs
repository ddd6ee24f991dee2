import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import ts from "typescript";
import { bundle } from "./bundle.mjs";
import { ROOT } from "./run.mjs";

const ENTRY = "lib/library/index.ts";

/**
 * What `import … from "quotegate"` loads, and its types.
 * @returns {Promise<void>}
 */
export async function bundleLibrary() {
  await bundle(ENTRY, "library");
  const source = await readFile(join(ROOT, ENTRY), "utf8");
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(source, { fileName: ENTRY });
  if (diagnostics.length > 0 || ts.preProcessFile(outputText).importedFiles.length > 0) {
    throw new Error(`The exports of ${ENTRY} need written types that name no other module.`);
  }
  await writeFile(join(ROOT, "dist/library/index.d.ts"), outputText);
}
