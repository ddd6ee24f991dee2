import { rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { cachePathOf, saveCompiled } from "../../bin/precompiled.js";
import { BUNDLE_OPTIONS, writeBundle } from "./bundle.mjs";
import { lazyYaml } from "./lazy-yaml.mjs";
import { ROOT } from "./run.mjs";

/**
 * Plain files, which only their own formats load. They are most of the code, and the PDF reader
 * calls `import()`, which precompiled code cannot.
 */
const READERS_APART = ["pdf", "word", "html"];

/** @type {import("esbuild").Plugin} */
const quoteCheckOnly = {
  name: "quote-check-only",
  setup(bundler) {
    bundler.onResolve({ filter: /^@\/lib\/cli\/commands\// }, ({ path }) =>
      path.endsWith("/quotes") ? undefined : { external: true },
    );
    bundler.onResolve({ filter: /^@\/lib\/documents\/\w+\/read$/ }, ({ path }) => {
      const format = READERS_APART.find((name) => path.endsWith(`/${name}/read`));
      return format ? { path: format, namespace: "apart" } : undefined;
    });
    // Through a stand-in, or the `import()` that loads the reader would stay in the script.
    bundler.onLoad({ filter: /./, namespace: "apart" }, ({ path }) => ({
      contents: `module.exports = require("./${path}.cjs");`,
    }));
    bundler.onResolve({ filter: /./, namespace: "apart" }, () => ({ external: true }));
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
    entryPoints: [
      { in: "lib/cli/main.ts", out: "main" },
      ...READERS_APART.map((format) => ({ in: `lib/documents/${format}/read.ts`, out: format })),
    ],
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
