import { describe, expect, it } from "vitest";
import { repairFromSpan } from "@/lib/checks/quote/repair";
import { check, indexOf } from "@/lib/checks/quote/testing";
import { DEFAULT_RULES } from "@/lib/checks/rules";

const SOURCE = `# Ferry

If the sea is calm, the ferry carries 40 cars and leaves the north pier at nine.

A part-time crew sails it. Each part-
time hand coils a moor-
ing line.`;

describe("the repair offered", () => {
  it.each([
    ["a changed number", "the ferry carries 60 cars", "the ferry carries 40 cars"],
    ["a cut word", "erry carries 40 cars", "ferry carries 40 cars"],
    ["a full stop that was added", "the ferry carries 40 cars.", "the ferry carries 40 cars"],
    [
      "a bare ellipsis",
      "the ferry carries ... the north pier",
      "the ferry carries [...] the north pier",
    ],
    [
      "a short fragment",
      "the ferry [...] leaves the north",
      "the ferry carries 40 cars and leaves the north",
    ],
    [
      "broken words",
      "Each part-time hand holds a mooring line.",
      "Each part-time hand coils a mooring line.",
    ],
    [
      "a warning",
      "leaves the north pier",
      "If the sea is calm, the ferry carries 40 cars and leaves the north pier at nine.",
    ],
  ])("for %s is the source's words", async (_name, quote, text) => {
    expect((await check(SOURCE, quote)).repair?.text).toBe(text);
  });

  it("for a long quote ends at a clause", async () => {
    const { repair } = await check(SOURCE, "If the sea is calm, the ferry carries 40 cars", {
      maxWords: 7,
    });
    expect(repair).toEqual({ text: "If the sea is calm", locator: "Ferry > paragraph 1" });
  });

  it("keeps the letters of a broken Persian word apart", async () => {
    const { repair } = await check("همه کشتی-\nها صبح زود رفتند", "همه کشتی\u200cها شب زود رفتند");
    expect(repair?.text).toBe("همه کشتی\u200cها صبح زود رفتند");
  });

  it("is none for a clean pass or an invented quote", async () => {
    expect((await check(SOURCE, "A part-time crew sails it.")).repair).toBeNull();
    expect((await check(SOURCE, "Tickets cost nothing on holidays")).repair).toBeNull();
  });
});

describe("a selection", async () => {
  const index = await indexOf(SOURCE);
  const select = (words: string, maxWords = 40): string => {
    const start = index.document.text.indexOf(words);
    return repairFromSpan(index, [start, start + words.length], { ...DEFAULT_RULES, maxWords })
      .text;
  };

  it("grows to whole words and compounds", () => {
    expect(select("me crew sa")).toBe("part-time crew sails");
    expect(select(" coils a mo")).toBe("coils a mooring");
  });

  it("is refused when it is empty, too short or too long", () => {
    expect(() => select(" ")).toThrow("Select some words");
    expect(() => select("north pier")).toThrow("has 2 words and a quote needs 3");
    expect(() => select("leaves the north pier at", 4)).toThrow("has 5 words and the limit is 4");
  });
});
