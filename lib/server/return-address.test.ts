import { expect, test } from "vitest";
import { safeReturnAddress, signInAddress } from "./return-address";

test("a page of ours is kept with its query", () => {
  expect(safeReturnAddress("/p/1/batches?page=2")).toBe("/p/1/batches?page=2");
  expect(signInAddress("/p/1?page=2")).toBe("/sign-in?next=%2Fp%2F1%3Fpage%3D2");
});

test.each([
  ["https://b.example/"],
  ["//b.example/page"],
  ["/\\b.example/page"],
  ["/\t/b.example/page"],
  ["/.//b.example"],
  ["//"],
  ["javascript:alert(1)"],
  ["/api/download/original"],
  ["/sign-in?next=/sign-in"],
  [["/one", "/two"]],
  [undefined],
])("%j leads to the home page", (text) => {
  expect(safeReturnAddress(text)).toBe("/");
});
