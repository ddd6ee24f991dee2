import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./run.mjs";

const BUILD_DIR = process.env.QUOTEGATE_BUILD_DIR || ".next";
const BUILD = path.join(ROOT, BUILD_DIR);
const WEB = path.join(ROOT, "dist/web");
const ALIAS_SUFFIX = /-[0-9a-f]{16}$/;
/** Source maps, and the lists from which Next chose files for its own copy of the packages. */
const UNUSED = /\.map$|\.nft\.json$/;

/**
 * Turbopack loads a package that it leaves out of its bundles under a name such as
 * `pino-0123456789abcdef`, which is a link to the real one.
 * @returns {string[]}
 */
function packageAliases() {
  const links = path.join(BUILD, "node_modules");
  if (!existsSync(links)) return [];
  return readdirSync(links).flatMap((name) => {
    if (!name.startsWith("@")) return [name];
    return readdirSync(path.join(links, name)).map((inScope) => `${name}/${inScope}`);
  });
}

/**
 * Links do not survive `npm pack`, and npm decides where a package lies. Under its real name, Node
 * finds it anywhere.
 * @param {string} folder
 */
function restorePackageNames(folder) {
  const { dependencies } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
  const renamings = packageAliases().map((alias) => {
    const name = alias.replace(ALIAS_SUFFIX, "");
    if (name in dependencies) return { alias, name };
    throw new Error(`The web server loads ${name}, so package.json must list it as a dependency.`);
  });
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".js")) continue;
    const built = readFileSync(path.join(folder, file), "utf8");
    const restored = renamings.reduce(
      (code, { alias, name }) => code.replaceAll(alias, name),
      built,
    );
    if (restored !== built) writeFileSync(path.join(folder, file), restored);
  }
}

/** @param {string} file */
function isNeeded(file) {
  return path.basename(file) !== "node_modules" && !UNUSED.test(file);
}

/**
 * Makes dist/web, which a checkout and an installed package both serve. It is Next's standalone
 * server without that server's copy of the packages, whose native code fits this machine only.
 * @returns {void}
 */
export function assembleWeb() {
  const standalone = path.join(BUILD, "standalone");
  const sources = {
    [BUILD_DIR]: path.join(standalone, BUILD_DIR),
    "server.js": path.join(standalone, "server.js"),
    // Next leaves these two out of its server, expecting something else to serve them.
    [`${BUILD_DIR}/static`]: path.join(BUILD, "static"),
    public: path.join(ROOT, "public"),
    "start.mjs": path.join(ROOT, "scripts/support/web-entry.mjs"),
  };
  rmSync(WEB, { recursive: true, force: true });
  for (const [name, from] of Object.entries(sources)) {
    cpSync(from, path.join(WEB, name), { recursive: true, filter: isNeeded });
  }
  restorePackageNames(path.join(WEB, BUILD_DIR, "server"));
}
