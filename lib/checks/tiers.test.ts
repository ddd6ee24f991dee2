import { expect, test } from "vitest";
import { tierWarning } from "./tiers";

test("warns only above a quarter, among the sources that have a tier", () => {
  expect(tierWarning([])).toBeNull();
  expect(tierWarning([1, 2, 2, 4])).toBeNull();
  expect(tierWarning([1, 2, 3, null])).toContain("1 of 3 sources with a tier");
});
