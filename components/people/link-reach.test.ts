import { expect, test } from "vitest";
import { isLocalOnly } from "./link-reach";

test.each([
  ["http://127.0.0.1:3000/", true],
  ["http://localhost:3000/", true],
  ["http://review.localhost/", true],
  ["http://[::1]:3000/", true],
  ["http://0.0.0.0:3000/", true],
  ["http://192.0.2.7:3000/", false],
  ["http://office-pc:3000/", false],
  ["https://localhost.example.org/", false],
])("only this computer can open %s: %s", (address, expected) => {
  expect(isLocalOnly(address)).toBe(expected);
});
