import { readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ignoredVariables, KNOWN_VARIABLES, requireValidEnvironment } from "./environment";

beforeEach(() => {
  const own = Object.keys(process.env).filter((name) => name.startsWith("QUOTEGATE_"));
  for (const name of own) vi.stubEnv(name, "");
});
afterEach(() => vi.unstubAllEnvs());

test("nothing needs to be set", () => {
  expect(requireValidEnvironment).not.toThrow();
  expect(ignoredVariables()).toEqual([]);
});

test("every bad setting is named at once", () => {
  const settings = {
    QUOTEGATE_PORT: "eighty",
    QUOTEGATE_MODEL_URL: "not an address",
    QUOTEGATE_OIDC_ISSUER: "not an address",
    QUOTEGATE_SEARXNG_URL: "ftp://127.0.0.1",
    QUOTEGATE_FETCH_PAUSE_MS: "soon",
  };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  expect(requireValidEnvironment).toThrow(/_PORT.*\n.*_MODEL.*\n.*_OIDC.*\n.*_SEARXNG.*\n.*_PAUSE/);
});

test("a misspelt setting and half of a group are pointed out, without their values", () => {
  vi.stubEnv("QUOTEGATE_PUBLICURL", "https://review.example.org");
  vi.stubEnv("QUOTEGATE_OIDC_CLIENT_SECRET", "private");
  expect(ignoredVariables()).toEqual([
    "QUOTEGATE_PUBLICURL is not a setting, and is ignored. Check its spelling.",
    "QUOTEGATE_OIDC_CLIENT_SECRET is ignored until QUOTEGATE_OIDC_ISSUER is set.",
  ]);
});

test("every variable that the program names is known, so that none is wrongly called ignored", () => {
  const named = readdirSync("lib", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .flatMap((file) => readFileSync(`lib/${file}`, "utf8").match(/QUOTEGATE_[A-Z_]+/g) ?? []);
  const isKnown = (name: string) => KNOWN_VARIABLES.some((known) => known.startsWith(name));
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((name) => !isKnown(name))).toEqual([]);
});
