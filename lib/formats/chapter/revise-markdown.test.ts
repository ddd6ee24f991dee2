import { expect, test } from "vitest";
import { readChapter } from "./read-chapter";
import { type ChapterEdit, reviseMarkdown } from "./revise";

/** A number stands for that claim, and words for the first place where the reading has them. */
type Edit = [passage: number | string, replacement?: string, cites?: string[]];

async function revise(markdown: string, ...edits: Edit[]): Promise<string> {
  const { document, claims } = await readChapter(markdown);
  const made = edits.map(([passage, replacement, cites]): ChapterEdit => {
    if (typeof passage === "number") return { span: claims[passage]!.span, replacement, cites };
    const start = document.text.indexOf(passage);
    expect(start).not.toBe(-1);
    return { span: [start, start + passage.length], replacement, cites };
  });
  return reviseMarkdown(markdown, document, made);
}

const GLAZE = "Glaze melts at 900 degrees.";

test.each<[string, string, string, string]>([
  [
    "the markup of other words",
    "**Glaze** melts at [800](t.md) *degrees*.",
    GLAZE,
    "**Glaze** melts at [900](t.md) *degrees*.",
  ],
  [
    "a citation before the stop",
    "Glaze melts at 800 degrees [SRC-1, p. 2].",
    GLAZE,
    "Glaze melts at 900 degrees [SRC-1, p. 2].",
  ],
  [
    "a citation before a colon",
    "Glaze has two parts [SRC-1]:",
    "Glaze has three parts:",
    "Glaze has three parts [SRC-1]:",
  ],
  [
    "a citation inside",
    "Glaze melts [SRC-1] at 80 degrees. [SRC-2]",
    GLAZE,
    "Glaze melts [SRC-1] at 900 degrees. [SRC-2]",
  ],
  [
    "a footnote",
    "Glaze never melts.[^1]\n\n[^1]: SRC-1",
    GLAZE,
    "Glaze melts at 900 degrees.[^1]\n\n[^1]: SRC-1",
  ],
  [
    "wrapped lines",
    "\ufeff> Glaze melts\r\n> at 80 degrees.\r\n",
    GLAZE,
    "\ufeff> Glaze melts\r\n> at 900 degrees.\r\n",
  ],
  [
    "emphasis that loses its first word",
    "Glaze *never melts* at 900 degrees.",
    GLAZE,
    "Glaze *melts* at 900 degrees.",
  ],
  [
    "a link by its name",
    "Glaze melts at [800].\n\n[800]: t.md",
    "Glaze melts at 900.",
    "Glaze melts at [900][800].\n\n[800]: t.md",
  ],
  [
    "code, given in backticks",
    "`kiln up` heats the kiln.",
    "`kiln up -f` heats it.",
    "`kiln up -f` heats it.",
  ],
  [
    "code, given without",
    "`kiln up` heats the kiln.",
    "kiln on heats the kiln.",
    "`kiln on` heats the kiln.",
  ],
  [
    "a row's cells",
    "| a | b |\n|-|-|\n| Glaze | at 800 C |",
    "Glaze | at 900|950 C",
    "| a | b |\n|-|-|\n| Glaze | at 900\\|950 C |",
  ],
  [
    "new text as text",
    "Glaze melts in heat.",
    "1. *Glaze* <b> `x` &amp; [a](b)",
    "1\\. \\*Glaze\\* \\<b> \\`x\\` \\&amp; [a]\\(b)",
  ],
  [
    "new text as text in HTML",
    "<p>Glaze melts in heat.</p>",
    "Glaze melts in <b>.",
    "<p>Glaze melts in &#60;b&#62;.</p>",
  ],
])("a correction keeps %s", async (_name, markdown, replacement, revised) => {
  expect(await revise(markdown, [0, replacement])).toBe(revised);
});

const [A, B, C] = ["Clay is soft", "Kilns are hot", "Glaze is glass"];

test.each<[string, string, number[], string]>([
  ["a middle sentence", `${A}. ${B} [SRC-1]. ${C}.`, [1], `${A}. ${C}.`],
  ["two neighbours", `${A}. [SRC-1] **${B}.** ${C}.`, [0, 1], `${C}.`],
  ["a wrapped sentence", `${A}.\n${B}. ${C}.`, [1], `${A}.\n${C}.`],
  ["a paragraph", `${A}.\n\n${B} (SRC-1).\n\n${C}.\n`, [1], `${A}.\n\n${C}.\n`],
  ["the last paragraph", `${A}.\n\n> ${B}.\n`, [1], `${A}.\n`],
  ["a list item", `- ${A}.\n- ${B}. [SRC-1]\n- ${C}.`, [1], `- ${A}.\n- ${C}.`],
  ["a numbered item", `So:\n1. ${A}.\n2. ${B}.\n3. ${C}.`, [0], `So:\n1. ${B}.\n2. ${C}.`],
  ["an item before a quotation", `- ${A}.\n\n> ${B}.`, [0], `> ${B}.`],
  [
    "an item in HTML",
    `<ul>\n<li>${A}.</li>\n<li>${B}.</li>\n</ul>`,
    [0],
    `<ul>\n<li>${B}.</li>\n</ul>`,
  ],
  ["an item over a list", `- ${A}.\n  - ${B}.\n  - ${C}.`, [0], `- ${B}.\n- ${C}.`],
  ["an item's first paragraph", `- ${A}.\n\n  ${B}.\n- ${C}.`, [0], `- ${B}.\n- ${C}.`],
  [
    "a row",
    `| a | b |\n|-|-|\n| ${A} | SRC-1 |\n| ${B} | SRC-2 |`,
    [0],
    `| a | b |\n|-|-|\n| ${B} | SRC-2 |`,
  ],
  [
    "a footnote with its last mark",
    `${A}.[^1] ${B}.[^2]\n\n[^1]: SRC-1\n[^2]: SRC-2\n`,
    [1],
    `${A}.[^1]\n\n[^1]: SRC-1\n`,
  ],
  [
    "one of a footnote's marks",
    `${A}.[^1] ${B}.[^1]\n\n[^1]: SRC-1`,
    [0],
    `${B}.[^1]\n\n[^1]: SRC-1`,
  ],
  [
    "a sentence, but not the paragraph's citation",
    `${A}. ${B} [SRC-1, p. 2].`,
    [1],
    `${A} [SRC-1, p. 2].`,
  ],
  [
    "a sentence, but not the paragraph's footnote",
    `${A}. ${B}.[^1]\n\n[^1]: SRC-1`,
    [1],
    `${A}.[^1]\n\n[^1]: SRC-1`,
  ],
  [
    "a sentence whose citation covered an earlier one",
    `${A}. ${B} [SRC-1]. ${C} [SRC-2].`,
    [2],
    `${A} [SRC-2]. ${B} [SRC-1].`,
  ],
])("removes %s", async (_name, markdown, claims, revised) => {
  expect(await revise(markdown, ...claims.map((claim): Edit => [claim, ""]))).toBe(revised);
});

test("a removal of a few words leaves one space, and none before a stop", async () => {
  expect(await revise("Clay is *very* soft indeed.", ["very", ""], ["indeed", ""])).toBe(
    "Clay is soft.",
  );
});

test("a removal does not turn what follows it into a list", async () => {
  expect(await revise("Built in 1920. It stands.", ["Built in", ""])).toBe("1920\\. It stands.");
});

test.each([
  [`${A}. ${B}.`, `${A} [SRC-9]. ${B}.`],
  [`${A}. ${B}. [SRC-1]`, `${A}. [SRC-9] ${B}. [SRC-1]`],
  [`${A}. ${B} (SRC-1).`, `${A} (SRC-9). ${B} (SRC-1).`],
  [`${A} [@SRC-1]. ${B}.`, `${A} [@SRC-1] [@SRC-9]. ${B}.`],
  [`${A} [SRC-9].`, `${A} [SRC-9].`],
  ["The command is `add .`", "The command is `add .` [SRC-9]"],
  [`${A}. ${B}.[^a]\n\n[^a]: SRC-9`, `${A}.[^a] ${B}.[^a]\n\n[^a]: SRC-9`],
  [
    `${A}. ${B}.[^1]\n\n[^1]: SRC-9, p. 4\n`,
    `${A}.[^2] ${B}.[^1]\n\n[^1]: SRC-9, p. 4\n[^2]: SRC-9\n`,
  ],
])("cites as the chapter does in %j", async (markdown, revised) => {
  expect(await revise(markdown, [0, undefined, ["SRC-9"]])).toBe(revised);
});

test.each([
  [`${A} [SRC-404]. ${B} [SRC-404].`, `${A} [SRC-9]. ${B} [SRC-404].`],
  [`${A}. [SRC-404]`, `${A}. [SRC-9]`],
  [`${A} [SRC-1] [SRC-404].`, `${A} [SRC-1] [SRC-9].`],
  [`${A} [SRC-404] [SRC-1].`, `${A} [SRC-1] [SRC-9].`],
  [`${A} [SRC-1; SRC-404].`, `${A} [SRC-1; SRC-404] [SRC-9].`],
])(
  "a new citation takes the place of one that is not admitted in %j",
  async (markdown, revised) => {
    const { document, claims } = await readChapter(markdown);
    const edit = { span: claims[0]!.span, cites: ["SRC-9"], uncites: ["SRC-404"] };
    expect(await reviseMarkdown(markdown, document, [edit])).toBe(revised);
  },
);

test("corrects and cites at once", async () => {
  expect(await revise(`${A}.`, [0, `${A} when wet.`, ["SRC-9"]])).toBe(`${A} when wet [SRC-9].`);
  expect(await revise(`${A}.`, [0, `${A} when wet`, ["SRC-9"]])).toBe(`${A} when wet [SRC-9]`);
});

test("refuses edits that overlap", async () => {
  await expect(revise(`${A}.`, ["Clay is", "a"], ["is soft", "b"])).rejects.toThrow(/overlaps/);
});
