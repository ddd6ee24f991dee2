import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { isInstalled } from "./install.mjs";
import { sourceHash } from "./source-hash.mjs";

let root: string;
beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), "quotegate-checkout-"));
});
afterEach(() => rmSync(root, { recursive: true }));

function write(file: string, content: unknown): void {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), JSON.stringify(content));
}

test.each([
  ["app/page.tsx", true],
  ["lib/text/deep/fold.ts", true],
  ["proxy.ts", true],
  ["package-lock.json", true],
  ["lib/text/fold.test.ts", false],
  ["lib/platform/generated/client.ts", false],
  ["data/quotegate.db", false],
  ["README.md", false],
])("an edit of %s makes the build stale: %s", (file, isStale) => {
  write(file, "before");
  const before = sourceHash(root);
  write(file, "edited");
  expect(sourceHash(root) !== before).toBe(isStale);
});

test("another version of Node makes the build stale", () => {
  expect(sourceHash(root, "v20.19.0")).not.toBe(sourceHash(root, "v24.0.0"));
});

test.each([
  ["nothing", false, {}],
  ["an older version", false, { "node_modules/a": { version: "1.0.0" } }],
  ["all but another system's binary", true, { "node_modules/a": { version: "2.0.0" } }],
])("node_modules that holds %s is installed: %s", (_what, expected, packages) => {
  write("package-lock.json", {
    packages: {
      "": { version: "0.1.0" },
      "node_modules/a": { version: "2.0.0" },
      "node_modules/a-other-system": { version: "2.0.0", optional: true },
    },
  });
  write("node_modules/.package-lock.json", { packages });
  expect(isInstalled(root)).toBe(expected);
});
