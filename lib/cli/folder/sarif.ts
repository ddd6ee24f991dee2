import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "@/package.json";
import type { FileReport } from "./report";

const SARIF_LEVELS = { error: "error", warning: "warning", advice: "note" } as const;

function uriOf(path: string): string {
  return isAbsolute(path)
    ? pathToFileURL(path).href
    : path.split("/").map(encodeURIComponent).join("/");
}

/** SARIF 2.1.0, which code hosts show beside the lines of a pull request. */
export function asSarif(files: FileReport[]): string {
  const results = files.flatMap(({ path, checks }) =>
    checks.flatMap(({ name, messages }) =>
      messages.map(({ level, code, message, line }) => {
        const physicalLocation = {
          artifactLocation: { uri: uriOf(path) },
          region: { startLine: line ?? 1 },
        };
        return {
          ruleId: code,
          level: SARIF_LEVELS[level],
          message: { text: `${name}: ${message}` },
          locations: [{ physicalLocation }],
        };
      }),
    ),
  );
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].map((id) => ({ id }));
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "Quotegate", version, rules } }, results }],
  };
  return JSON.stringify(log, null, 2);
}
