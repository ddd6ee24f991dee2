import { describe, expect, test } from "vitest";
import { readChapter } from "./read-chapter";

async function claimsOf(markdown: string, known?: string[]): Promise<string[]> {
  const { claims } = await readChapter(markdown, known);
  return claims.map(({ text, sourceIds }) => `${text} <${sourceIds.join("+")}>`);
}

describe("citations", () => {
  test.each([
    ["Clay is soft [SRC-001].", "SRC-001"],
    ["Clay is soft. (SRC-001)", "SRC-001"],
    ["> [!NOTE]\n> Clay is soft [SRC 1].", "SRC 1"],
    ["Clay is soft.<sup>[SRC-001]</sup>", "SRC-001"],
    ["Clay is soft [see @SRC-001, pp. 3–4; also @rao2020].", "SRC-001+rao2020"],
    ["Clay is soft (SRC-001, p. 4, SRC-002 and SRC-003).", "SRC-001+SRC-002+SRC-003"],
    ["Clay is soft [KILN-7], [SRC-2][src-2].", "KILN-7+SRC-2"],
    ["Clay is soft (POT-01, section 'Wedging, by hand').", "POT-01"],
    ["Clay is soft [SRC-001](sources/SRC-001.md).", "SRC-001"],
    ["Clay is soft [SRC-001].\n\n[SRC-001]: https://example.org", "SRC-001"],
    [
      "Clay is soft.[^a]\n\n[^a]: Rao, *Clay* (SRC-004), p. 2.\n\n    Also SRC-005.",
      "SRC-004+SRC-005",
    ],
    ["Clay is soft.[^SRC-001]", "SRC-001"],
    ["Clay is soft.[^1]\n\n[^1]: So is silt, in most places.", ""],
    ["Clay is soft [1, 2].\n\n## References\n\n1. SRC-004, Clay.\n2. SRC-005", "SRC-004+SRC-005"],
    ["Clay is soft.\n\nSource: SRC-001, p. 4", "SRC-001"],
  ])("%j cites %j", async (markdown, ids) => {
    expect(await claimsOf(markdown)).toEqual([`Clay is soft. <${ids}>`]);
  });

  test.each([
    "(see above)",
    "[sic]",
    "`rows[0]`",
    "rows[0]",
    "(UTF-8)",
    "(COVID-19)",
    "[COVID-19]",
    "[F5]",
    "(2021)",
    "[1]",
    "`[SRC-001]`",
  ])("%s is none", async (words) => {
    const sentence = `Clay is soft ${words}.`;
    expect(await claimsOf(sentence, ["SRC-001"])).toEqual([`${sentence} <>`]);
  });

  test("the project's ids, and ids like them, are read in parentheses", async () => {
    const markdown =
      "Clay is soft (handbook, p. 2). Silt is fine (Rao, 2020, p. 3). Sand is coarse (POT-12).";
    expect(await claimsOf(markdown, ["Handbook", "Rao, 2020", "POT-3"])).toEqual([
      "Clay is soft. <handbook>",
      "Silt is fine. <Rao, 2020>",
      "Sand is coarse. <POT-12>",
    ]);
  });

  test("a source that is a word of its sentence stays in it", async () => {
    expect(await claimsOf("According to [SRC-1], clay is soft. SRC-2 calls it plastic.")).toEqual([
      "According to [SRC-1], clay is soft. <SRC-1>",
      "SRC-2 calls it plastic. <SRC-2>",
    ]);
  });

  test("only the one at a paragraph's end covers other sentences, and only those with none", async () => {
    const markdown =
      "Clay is soft. Silt is fine [SRC-1]. Sand is coarse. [SRC-2]\n\nAsh is light. Lime is white [SRC-3]. Salt is cheap.";
    const { claims } = await readChapter(markdown);
    expect(claims.map(({ sourceIds }) => sourceIds.join())).toEqual([
      "SRC-2",
      "SRC-1",
      "SRC-2",
      "",
      "SRC-3",
      "",
    ]);
  });

  test("a line that leads into a table covers its rows, unless a cell cites", async () => {
    const markdown =
      "Wares differ in heat [SRC-1]:\n\n| Ware | Heat | Source |\n|-|-|-|\n| Raku | 900 C | |\n| Bone | 1250 C | SRC-2 |";
    expect((await claimsOf(markdown)).slice(1)).toEqual([
      "Raku | 900 C <SRC-1>",
      "Bone | 1250 C <SRC-2>",
    ]);
  });
});

test("a claim's span is its sentence without the citations that trail it", async () => {
  const { document, claims } = await readChapter(
    "\ufeff**Clay** is\r\nsoft [SRC-1, p. 2]. `kiln add .` loads it [SRC-2], twice. [SRC-3]",
  );
  expect(claims.map(({ span }) => document.text.slice(...span))).toEqual([
    "Clay is\nsoft",
    "kiln add . loads it [SRC-2], twice.",
  ]);
  expect(claims.map(({ text }) => text)).toEqual([
    "Clay is soft.",
    "`kiln add .` loads it, twice.",
  ]);
});

describe("what is left out", () => {
  test.each([
    "## Kilns are hot inside",
    "```\nKilns are hot [SRC-1].\n```",
    "Why are kilns hot [SRC-1]?",
    "This chapter introduces kilns. In the next lesson, we will fire one. Let's begin with clay.",
    "We Do: load the kiln. It takes ten minutes.\n\n- The shelf goes in first.",
    "Wash your hands. Before you start, put on an apron.",
    "Which is hottest?\n\nA. A raku kiln is. Incorrect: it is cool.\n\nB. A gas kiln is.",
    "Which is hottest?\n\n- A raku kiln is.\n- A gas kiln is.\n\n**Answer:** A gas kiln is.",
    "## Knowledge check\n\nA potter fires ten bowls.\n\n### Part 2\n\nTwo of them crack.",
    "## Further reading\n\n- [SRC-1] Clay is a book by Rao.\n\nRao, A. (2020). Clay and its uses.",
    "Take the following:\n\n- A sponge\n- A wire",
    "*Figure 2: A kiln is loaded.*",
    "~~Clay is hard.~~",
    "$$\nx = 2 y + z\n$$",
  ])("%j", async (markdown) => {
    expect(await claimsOf(`# Pots\n\n${markdown}`)).toEqual([]);
  });

  test.each([
    "Water boils in the clay.",
    "Fire the kiln to 900 degrees.",
    "Run `kiln up` to start it.",
    "Never open a hot kiln.",
    "Note that clay shrinks.",
    "Pay the fee by the first of March.",
    "Leave it to dry for two days.",
    "## Sources\n\n- Wells give half of our water [SRC-1].",
    "## Learning objectives\n\n- Plan.\n\n## Goals\n\n- A good goal has a date.",
    "Wash your hands [SRC-1].",
    "## Sources of error\n\nA damp pot cracks.",
    "## References\n\nA reference names a commit.",
    "## Quiz\n\nWhy?\n\n## Glazes\n\nGlaze is glass.",
    "## Objectives\n\n- Wedge clay.\n\nWedging drives out air.",
    "Why wedge?\n\n- It drives out air.\n- Texture",
    "粘土は柔らかい素材です。",
  ])("but %j holds a claim", async (markdown) => {
    expect(await claimsOf(`# Assessment\n\n${markdown}`)).toHaveLength(1);
  });
});

test.each([
  ["## Learning Objectives\n\nYou will be able to:\n\n- Wedge clay.\n- Load a kiln.", ["1", "2"]],
  [
    "**What you'll learn**\n\n1. **LO3.1:** Wedge clay.\n2. **LO3.2** – Load a kiln.",
    ["LO3.1", "LO3.2"],
  ],
  ["Welcome. After this lesson you can:\n\n• Wedge clay.\n• Load a kiln.", ["1", "2"]],
  ["Learning outcomes:\n\nWedge clay.\n\nLoad a kiln.\n\n## Next", ["1", "2"]],
  [
    "## Objectives\n\n| Id | Aim |\n|-|-|\n| 2.1 | Wedge clay. |\n| 2.2 | Load a kiln. |",
    ["2.1", "2.2"],
  ],
])("reads the objectives of %j", async (markdown, [first, second]) => {
  const { objectives, claims } = await readChapter(`# Pots\n\n${markdown}`);
  expect(objectives).toEqual([
    { label: first, text: "Wedge clay." },
    { label: second, text: "Load a kiln." },
  ]);
  expect(claims).toEqual([]);
});

test("a section that is named like a quiz keeps the paragraphs that cite", async () => {
  expect(
    await claimsOf("# Pots\n\n## Assessment\n\nCracks show early. Rings sound dull [SRC-1]."),
  ).toEqual(["Cracks show early. <SRC-1>", "Rings sound dull. <SRC-1>"]);
});

test("a chapter with no text is refused", async () => {
  await expect(readChapter("<!-- later -->")).rejects.toThrow(/no text/);
});

test("sources named in words are cited from a table's cell, and an invented one is read too", async () => {
  const table =
    "| Clay | Firing | Source |\n| - | - | - |\n| Stoneware | 1,200 degrees | kiln-notes |";
  const claims = await claimsOf(`${table}\n\nClay is soft [glaze-guide].`, ["kiln-notes"]);
  expect(claims.map((claim) => /<(.*)>$/.exec(claim)?.[1])).toEqual(["kiln-notes", "glaze-guide"]);
  expect(await claimsOf("Clay is [well-known] stuff.", ["SRC-001"])).toEqual([
    "Clay is [well-known] stuff. <>",
  ]);
});
