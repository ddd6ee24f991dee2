// Bundles the command line into dist/cli, split so that a command loads only its own code.
import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = join(root, "dist", "cli");

// These find native code or workers relative to their own files. Everything else is bundled,
// because resolving hundreds of small modules would take longer than checking a distillate.
const external = ["@prisma/*", "prisma", "@libsql/*", "libsql", "pino", "next", "next-auth"];

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["lib/cli/main.ts"],
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external,
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});

// Swept afterwards, so that a build that fails leaves the last good one in place.
const written = new Set(Object.keys(metafile.outputs).map((path) => resolve(root, path)));
for (const name of await readdir(outdir)) {
  const path = join(outdir, name);
  if (!written.has(path)) await rm(path, { force: true, recursive: true });
}
