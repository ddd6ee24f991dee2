import { afterEach, expect, test, vi } from "vitest";
import { requireSameOrigin } from "./origin";

afterEach(() => vi.unstubAllEnvs());

function check(headers: Record<string, string>): () => void {
  return () => requireSameOrigin(new Request("http://localhost/", { method: "POST", headers }));
}

test.each<[string, Record<string, string>]>([
  ["127.0.0.1", { host: "127.0.0.1:3000", origin: "http://127.0.0.1:3000" }],
  ["localhost", { host: "localhost:3000", origin: "http://localhost:3000" }],
  ["IPv6 loopback", { host: "[::1]:3000", origin: "http://[::1]:3000" }],
  ["a LAN name", { host: "office-pc:3000", origin: "http://office-pc:3000" }],
  ["a proxy that keeps the host", { host: "a.example", origin: "https://a.example" }],
  [
    "proxies that forward the host",
    { host: "app:3000", "x-forwarded-host": "a.example, inner", origin: "https://a.example" },
  ],
  [
    "a proxy that hides the host",
    { host: "app:3000", "sec-fetch-site": "same-origin", origin: "https://a.example" },
  ],
])("our own page may write through %s", (_, headers) => {
  expect(check(headers)).not.toThrow();
});

test.each<[string, Record<string, string>]>([
  ["no origin", { host: "a.example" }],
  ["a sandboxed page", { host: "a.example", origin: "null" }],
  ["another site", { host: "a.example", origin: "https://b.example" }],
  ["another port", { host: "localhost:3000", origin: "http://localhost:3001" }],
  ["a lookalike name", { host: "a.example", origin: "https://a.example.b.example" }],
  [
    "plain HTTP on our own name",
    { host: "a.example", "sec-fetch-site": "cross-site", origin: "http://a.example" },
  ],
])("a write from %s is refused", (_, headers) => {
  expect(check(headers)).toThrow("did not come from a page of this Quotegate");
});

test("the configured public address may write whatever the host says", () => {
  vi.stubEnv("QUOTEGATE_PUBLIC_URL", "http://a.example");
  expect(check({ host: "app:3000", origin: "http://a.example" })).not.toThrow();
});
