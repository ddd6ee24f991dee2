import { rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { cachePathOf, saveCompiled } from "../../bin/precompiled.js";
import { BUNDLE_OPTIONS, writeBundle } from "./bundle.mjs";
import { lazyYaml } from "./lazy-yaml.mjs";
import { ROOT } from "./run.mjs";

/** @type {import("esbuild").Plugin} */
const quoteCheckOnly = {
  name: "quote-check-only",
  setup(bundler) {
    bundler.onResolve({ filter: /^@\/lib\/cli\/commands\// }, ({ path }) =>
      path.endsWith("/quotes") ? undefined : { external: true },
    );
    // Precompiled code cannot call `import()`, so the module that loads pdf.js stays a plain file.
    bundler.onResolve({ filter: /^@\/lib\/documents\/pdf\/pdfjs$/ }, () => ({
      path: "./pdfjs.cjs",
      external: true,
    }));
  },
};

/**
 * `quotegate quotes` once more, as one precompiled script. People run it at every save, and loading
 * and compiling its modules would take longer than the check.
 * @returns {Promise<void>}
 */
export async function bundleQuoteCheck() {
  const outdir = join(ROOT, "dist/quotes");
  const { outputFiles } = await build({
    ...BUNDLE_OPTIONS,
    entryPoints: { main: "lib/cli/main.ts", pdfjs: "lib/documents/pdf/pdfjs.ts" },
    outdir,
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    // Its one use is to find packages, which a path serves as well.
    define: { "import.meta.url": "__filename" },
    plugins: [lazyYaml, quoteCheckOnly],
  });

  const script = join(outdir, "main.cjs");
  // V8 tells a stale cache only by the script's length.
  await rm(cachePathOf(script), { force: true });
  await writeBundle(outdir, outputFiles);
  saveCompiled(script);
}
