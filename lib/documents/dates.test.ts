import { expect, test } from "vitest";
import { readDate } from "@/lib/documents/dates";

test.each([
  "2026-02-13",
  "2026/2/13",
  "20260213",
  "2026-02-13T23:30:00-08:00",
  "2026年2月13日",
  "13 February 2026",
  "Friday, Feb. 13th, 2026",
  "13-Feb-2026",
  "13.02.2026",
  "13/02/2026",
  "2/13/2026 9:00 AM",
])("reads %s", (written) => {
  expect(readDate(written)).toEqual({ date: "2026-02-13", doubt: null });
});

test.each([
  ["03/02/2026", expect.stringContaining("2026-02-03 or 2026-03-02")],
  ["3/2/26", expect.stringContaining("not a certain day")],
  ["2026-02-30", expect.stringContaining("not a certain day")],
  ["Spring 2026", null],
])("keeps %s as it is written", (date, doubt: unknown) => {
  expect(readDate(date)).toEqual({ date, doubt });
});
