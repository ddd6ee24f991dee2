import { expect, test } from "vitest";
import { isExposedWithoutTls, localUrl } from "./address";

test.each([
  ["127.0.0.1", undefined, false],
  ["::1", "http://[::1]:8080", false],
  ["0.0.0.0", "https://review.example.org", false],
  ["0.0.0.0", undefined, true],
  ["127.example.org", undefined, true],
  ["127.0.0.1", "http://review.example.org", true],
])("listening on %s with the public address %s is exposed: %s", (host, publicUrl, isExposed) => {
  expect(isExposedWithoutTls({ host, publicUrl })).toBe(isExposed);
});

test.each([
  ["localhost", "http://localhost:3000"],
  ["0.0.0.0", "http://127.0.0.1:3000"],
  ["::", "http://[::1]:3000"],
])("a server on %s is opened at %s", (host, url) => {
  expect(localUrl({ host, port: 3000 })).toBe(url);
});
