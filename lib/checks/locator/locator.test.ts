import { describe, expect, it } from "vitest";
import { describeLocation } from "@/lib/checks/locator/describe";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import { check, indexOf } from "@/lib/checks/quote/testing";
import { DEFAULT_RULES } from "@/lib/checks/rules";

const SOURCE = `---
id: HB-7
---
# Harbour guide

Welcome to the harbour.

## 2.1 Locks, gates & weirs

Work through these steps:

1. Close the lower gate.
2. Open the upper sluice.

Wait for still water.

**What about fees?**

Pay at the hut.

## About page 3

Maps are on sale.
`;

describe("a locator", () => {
  it.each([
    [
      "Open the upper sluice",
      "Harbour guide > 2.1 Locks, gates & weirs > paragraph 1, list item 2",
      "ok",
    ],
    ["Open the upper sluice", "Locks, gates and weirs, paragraph 2", "ok"],
    ["Open the upper sluice", "§2.1 ¶1, bullet 2", "ok"],
    ["Open the upper sluice", "2.1 > paragraph 1, list item 1", "wrong"],
    ["Wait for still water", "Locks, gates & weirs / para 2", "ok"],
    ["Wait for still water", "HB-7, section 'Locks, gates & weirs', paragraph 3", "ok"],
    ["Wait for still water", "second paragraph of “Locks, gates & weirs”", "ok"],
    ["Wait for still water", "Section 2.1 (paras. 1–2)", "ok"],
    ["Wait for still water", "Locks, gates & weirs > paragraph 4", "wrong"],
    ["Wait for still water", "Harbour guide > paragraph 2", "wrong"],
    ["Wait for still water", "Moorings > Locks, gates & weirs > paragraph 2", "wrong"],
    ["Wait for still water", "Locks, gates & weirs {#locks} > paragraph 2", "ok"],
    ["Wait for still water", "page 2", "wrong"],
    ["Wait for still water", "Section 2.1 > paragraph 2, p. 14", "wrong"],
    ["Wait for still water", "Locks, gates & weirs", "unreadable"],
    ["Wait for still water", "paragraph 2", "unreadable"],
    ["Wait for still water", "Section 2.1, around paragraph 2", "unreadable"],
    ["Wait for still water", "Section 2.1 > paragraph 2 (approx.)", "unreadable"],
    ["Wait for still water", "~p. 4", "unreadable"],
    ["Wait for still water", "", "unreadable"],
    ["Pay at the hut", "Harbour guide > What about fees? > paragraph 1", "ok"],
    ["Pay at the hut", "section 2.1, paragraph 5", "ok"],
    ["Welcome to the harbour", "HB-7, introduction, paragraph 1", "ok"],
    ["Maps are on sale", "About page 3 > paragraph 1", "ok"],
    ["Maps are given away", "About page 3 > paragraph 1", "unchecked"],
  ])("for “%s”, %j is %s", async (quote, locator, status) => {
    expect((await check(SOURCE, quote, { locator })).locator.status).toBe(status);
  });
});

it("accepts every locator that it writes", async () => {
  const index = await indexOf(
    `Before any heading.\n\n${SOURCE.slice(17)}\n# A | "b" c\n\n- First of all\n  - Nested in it`,
  );
  for (const { span } of index.document.blocks) {
    const quote = {
      text: index.document.text.slice(...span),
      locator: describeLocation(index.document, span[0]),
    };
    const { locator } = checkQuote(index, quote, { ...DEFAULT_RULES, minFragmentWords: 1 });
    expect(locator).toEqual({ written: quote.locator, status: "ok", actual: quote.locator });
  }
});

it("counts a list with the paragraph before it when it writes a locator", async () => {
  const { locator } = await check(SOURCE, "Wait for still water");
  expect(locator.actual).toBe("Harbour guide > 2.1 Locks, gates & weirs > paragraph 2");
});

it("checks pages where a source has them", async () => {
  const source = "One page here.\fThe words run\fover a page.";
  const on = (locator: string): ReturnType<typeof check> =>
    check(source, "words run over", { locator, fileName: "a.txt" });
  expect(await on("pp. 2-3")).toMatchObject({
    locator: { status: "ok" },
    match: { pages: [2, 3] },
  });
  expect((await on("p1")).locator).toMatchObject({ status: "wrong", actual: "p. 2" });
});

it("picks the named occurrence, even past those that are counted", async () => {
  const index = await indexOf("Mind the gap.\n\n".repeat(1200), "a.txt");
  for (const paragraph of [2, 1100]) {
    const quote = { text: "Mind the gap.", locator: `paragraph ${paragraph}` };
    const { match, locator } = checkQuote(index, quote, DEFAULT_RULES);
    expect([locator.status, match?.spans[0]?.[0]]).toEqual(["ok", (paragraph - 1) * 15]);
  }
});
