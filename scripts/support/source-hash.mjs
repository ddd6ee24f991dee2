import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const SOURCE_FOLDERS = ["app", "components", "lib", "prisma", "public", "scripts"];
const TOP_LEVEL_SOURCE = /\.(ts|mjs|json)$/;
/** Tests, and what the build itself writes. */
const NOT_SOURCE = /\.test\.tsx?$|^lib\/platform\/generated\/|^next-env\.d\.ts$/;

/**
 * @param {string} root
 * @param {string} folder From the root, with forward slashes.
 * @returns {string[]}
 */
function filesUnder(root, folder) {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesUnder(root, name) : [name];
  });
}

/**
 * A hash of all that goes into a build. Dates would not do: git changes them at will.
 * @param {string} root
 * @param {string} [nodeVersion] A build holds bytecode, which only the Node that made it can use.
 * @returns {string}
 */
export function sourceHash(root, nodeVersion = process.version) {
  const files = readdirSync(root).flatMap((name) => {
    if (SOURCE_FOLDERS.includes(name)) return filesUnder(root, name);
    return TOP_LEVEL_SOURCE.test(name) ? [name] : [];
  });
  const hash = createHash("sha256").update(nodeVersion);
  for (const file of files.filter((name) => !NOT_SOURCE.test(name)).sort()) {
    const content = readFileSync(path.join(root, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}
