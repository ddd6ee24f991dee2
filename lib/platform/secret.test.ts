import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { deriveSecret, masterSecret } from "./secret";

let dataDir: string;
let file: string;

beforeEach(() => {
  dataDir = mkdtempSync(path.join(tmpdir(), "quotegate-secret-"));
  file = path.join(dataDir, "secret");
  vi.stubEnv("QUOTEGATE_DATA", dataDir);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(dataDir, { recursive: true });
});

test("the secret is made on first use, for its owner's eyes only", () => {
  expect(masterSecret()).toBe(readFileSync(file, "utf8").trim());
  expect(readdirSync(dataDir)).toEqual(["secret"]);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("an existing secret is kept", () => {
  writeFileSync(file, "ab".repeat(32));
  expect(masterSecret()).toBe("ab".repeat(32));
});

test("an emptied secret is refused, never used", () => {
  writeFileSync(file, "");
  expect(masterSecret).toThrow("is damaged");
});

test("each purpose has a lasting key of its own", () => {
  expect(deriveSecret("sessions")).toBe(deriveSecret("sessions"));
  expect(new Set([masterSecret(), deriveSecret("sessions"), deriveSecret("links")]).size).toBe(3);
});
