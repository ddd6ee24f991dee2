import { build } from "esbuild";

const FILE = "yaml.cjs";
const STAND_IN = `export const parseDocument = (...args) => require("./${FILE}").parseDocument(...args);`;

/**
 * The YAML parser is a third of the code that a quote check loads, and only unusual front matter
 * needs it. It is called synchronously, so it cannot be a dynamic import; this gives it a file of
 * its own, which is required at the first call.
 * @type {import("esbuild").Plugin}
 */
export const lazyYaml = {
  name: "lazy-yaml",
  setup(bundler) {
    const { absWorkingDir, outdir, platform, target } = bundler.initialOptions;

    bundler.onResolve({ filter: /^yaml$/ }, ({ importer }) =>
      importer.endsWith("front-matter.ts") ? { path: "yaml", namespace: "lazy" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, () => ({ contents: STAND_IN }));
    bundler.onResolve({ filter: /./, namespace: "lazy" }, () => ({ external: true }));

    bundler.onEnd(async (result) => {
      const { outputFiles } = await build({
        absWorkingDir,
        entryPoints: ["yaml"],
        outfile: `${outdir}/${FILE}`,
        bundle: true,
        platform,
        target,
        write: false,
      });
      result.outputFiles?.push(...outputFiles);
    });
  },
};
