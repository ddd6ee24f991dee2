import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { config } from "./config";

afterEach(() => vi.unstubAllEnvs());

test("an empty setting means the default, which is loopback and ./data", () => {
  for (const name of ["DATA", "HOST", "PORT", "PUBLIC_URL", "APP_ROOT"])
    vi.stubEnv(`QUOTEGATE_${name}`, "");
  expect(config()).toMatchObject({
    dataDir: path.resolve("data"),
    appRoot: process.cwd(),
    host: "127.0.0.1",
    port: 3000,
    publicUrl: undefined,
  });
});

test("the public address is reduced to its origin", () => {
  vi.stubEnv("QUOTEGATE_PUBLIC_URL", "https://Review.example.org:443/");
  expect(config().publicUrl).toBe("https://review.example.org");
});

test.each([
  ["QUOTEGATE_PORT", "70000"],
  ["QUOTEGATE_PORT", "0x50"],
  ["QUOTEGATE_PUBLIC_URL", "review.example.org"],
  ["QUOTEGATE_PUBLIC_URL", "https://example.org/quotegate"],
  ["QUOTEGATE_LOG_LEVEL", "loud"],
])("%s=%s is refused by name", (name, value) => {
  vi.stubEnv(name, value);
  expect(config).toThrow(`${name} must be`);
});
