// npm run imports: fails if an import points up the list of layers in rules.ts.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { importFaults } from "./rules";

const SOURCE = /\.(tsx?|m?js)$/;
/** A test may reach any layer to set its scene. */
const EXEMPT = /\.test\.tsx?$|^lib\/platform\/generated\//;

function sourcesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(folder, name).replaceAll(path.sep, "/"))
    .filter((file) => SOURCE.test(file) && !EXEMPT.test(file));
}

const files = ["app", "components", "lib"].flatMap(sourcesUnder);
const faults = files.flatMap((file) => importFaults(file, readFileSync(file, "utf8")));

if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
} else {
  console.log(`Imports point down in all ${files.length} files.`);
}
