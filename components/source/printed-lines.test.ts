import { expect, test } from "vitest";
import { readDocument } from "@/lib/documents/read-document";
import { cutWindow } from "@/lib/features/sources/cut-window";
import { withLinesClosedUp } from "./printed-lines";

test.each([
  ["a moor-\ning line", "a mooring line"],
  ["a co-\nop, our co-op", "a co-op, our co-op"],
  ["a long-\nterm plan, a long term", "a long-term plan, a long term"],
  ["off-the-\nshelf, up-\nto-date", "off-the-shelf, up-to-date"],
  ["کشتی-\nها", "کشتی\u200cها"],
  ["some-\nthing: some thing, something", "something: some thing, something"],
  ["from 10-\n15 knots\nup", "from 10-15 knots\nup"],
])("%j is shown as %j, with every offset in place", async (printed, shown) => {
  const document = await readDocument("a.txt", Buffer.from(printed));
  const text = withLinesClosedUp(cutWindow({ ...document, format: "pdf" }, 0));
  expect(text.replace(/[\u00ad\u200b]/g, "")).toBe(shown);
  expect(text).toHaveLength(printed.length);
});
