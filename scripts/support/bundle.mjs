import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { lazyYaml } from "./lazy-yaml.mjs";
import { ROOT } from "./run.mjs";

// These find native code or workers relative to their own files. Everything else is bundled,
// because resolving hundreds of small modules would take longer than checking a distillate.
const external = [
  "@prisma/*",
  "prisma",
  "libsql",
  "pg",
  "pino",
  "piscina",
  "pdfjs-dist",
  "next",
  "next-auth",
];

/** @satisfies {import("esbuild").BuildOptions} */
export const BUNDLE_OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: "node",
  target: "node20",
  external,
  write: /** @type {false} */ (false),
  logLevel: "warning",
};

/**
 * Split, so that only the code in use is loaded.
 * @param {string} entry From the project's root.
 * @param {string} folder Under dist.
 * @returns {Promise<void>}
 */
export async function bundle(entry, folder) {
  const outdir = join(ROOT, "dist", folder);
  const { outputFiles } = await build({
    ...BUNDLE_OPTIONS,
    entryPoints: [entry],
    outdir,
    splitting: true,
    format: "esm",
    plugins: [lazyYaml],
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  await writeBundle(outdir, outputFiles);
}

/**
 * Leaves the folder with these files and no others.
 * @param {string} outdir
 * @param {import("esbuild").OutputFile[]} outputFiles
 * @returns {Promise<void>}
 */
export async function writeBundle(outdir, outputFiles) {
  // A file that has not changed is left alone, since a running server may be loading it.
  await mkdir(outdir, { recursive: true });
  for (const { path, contents } of outputFiles) {
    const before = await readFile(path).catch(() => null);
    if (!before?.equals(contents)) await writeFile(path, contents);
  }
  const written = new Set(outputFiles.map(({ path }) => path));
  for (const name of await readdir(outdir)) {
    const path = join(outdir, name);
    if (!written.has(path)) await rm(path, { force: true, recursive: true });
  }
}

/** @returns {Promise<void>} */
export function bundleWorker() {
  return bundle("lib/platform/workers/worker.ts", "worker");
}
