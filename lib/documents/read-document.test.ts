import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { fileSpan } from "@/lib/documents/origin";
import { isReadableFormat, readDocument } from "@/lib/documents/read-document";
import { InputError } from "@/lib/text/input-error";

const read = (file: string, name = "a.md"): Promise<Document> =>
  readDocument(name, Buffer.from(file));

const outline = ({ text, blocks }: Document): string[] =>
  blocks.map(({ kind, span, paragraph }) => `${kind} ${paragraph ?? "-"}: ${text.slice(...span)}`);

describe("Markdown", () => {
  it("becomes numbered blocks of what a reader sees", async () => {
    const document = await read(
      [
        "---\nid: T-1\n---\n# The *tide*",
        "Read [this](x.md)<!-- not this -->:",
        "- one\n  - inner\n- two",
        "> Said\n> twice",
        "| a | b |\n|---|---|\n| c | d |",
        "```sh\nrun  it\n```",
        "**In bold**\nUnder it",
        "<h2>Tagged</h2><p>A &lt; B</p>",
      ].join("\n\n"),
    );
    expect(outline(document)).toEqual([
      "heading -: The tide",
      "paragraph 1: Read this:",
      "list-item 1: one",
      "list-item 1: inner",
      "list-item 1: two",
      "quotation 2: Said\ntwice",
      "table-row 2: a\tb",
      "table-row 2: c\td",
      "code 2: run  it",
      "heading -: In bold",
      "paragraph 1: Under it",
      "heading -: Tagged",
      "paragraph 1: A < B",
    ]);
    expect(document.metadata).toEqual({ id: "T-1", title: "The tide" });
    expect(blockIndexAt(document, document.text.indexOf("inner"))).toBe(3);
  });

  it("leads back to the file's own characters", async () => {
    const file = "---\r\nid: a\r\n---\r\n> Salt **and**\r\n> `sea` air &amp; sun\\!\r\n";
    const document = await read(file);
    const inFile = (words: string): string => {
      const start = document.text.indexOf(words);
      return file.slice(...fileSpan(document, [start, start + words.length])!);
    };
    expect(inFile("Salt and\nsea air")).toBe("Salt **and**\r\n> `sea` air");
    expect(inFile("air &")).toBe("air &amp;");
    expect(inFile("sun!")).toBe("sun\\!");
  });

  it("reads a long file in pieces as it would whole", async () => {
    const filler = "Some plain words.\n\n".repeat(400);
    const file = `See [the map][m].\n\n${filler}<!--\n${filler}secret\n-->\n\n~~~\n${filler}# code\n~~~\n\n[m]: m.png`;
    const document = await read(file);
    expect(document.text.startsWith("See the map.")).toBe(true);
    expect(document.text).not.toMatch(/secret|m\.png/);
    expect(document.blocks.map(({ kind }) => kind).slice(400)).toEqual(["paragraph", "code"]);
    expect(document.notices).toEqual([]);
  });

  it.each([
    ["unclosed emphasis", "*a ".repeat(50_000)],
    ["open brackets", "[".repeat(100_000)],
    ["nested quotations", `${">".repeat(20_000)} deep`],
    ["nested lists", `${"- ".repeat(5000)}deep`],
  ])("reads %s line by line, and still hides comments", async (_name, tangle) => {
    const document = await read(`${tangle}\nlast [words](x.md) <!-- secret\nmore secret -->`);
    expect(document.notices).toHaveLength(1);
    expect(document.text.endsWith("last words")).toBe(true);
  });
});

describe("plain text", () => {
  it("keeps its characters, and finds its headings and lists", async () => {
    const document = await read(
      "Chapter 2. Tides\r\n\r\nTake *these*:\r\n- a rope\r\n- a map\r\n\r\nGo.",
      "a.txt",
    );
    expect(outline(document)).toEqual([
      "heading -: Chapter 2. Tides",
      "paragraph 1: Take *these*:",
      "list-item 1: a rope",
      "list-item 1: a map",
      "paragraph 2: Go.",
    ]);
  });

  it("takes each line as a paragraph when no line is blank or wrapped", async () => {
    expect((await read("One.\nTwo.\nThree.", "a.txt")).blocks).toHaveLength(3);
    expect((await read("One line\nwrapped over\nthree.", "a.txt")).blocks).toHaveLength(1);
  });
});

it.each([
  ["a.md", "---\nid: a\n---\n<!-- only this -->", /no text/],
  ["a.txt", " \n\u200b\n", /no text/],
  ["a.odt", "PK", /odt files cannot be read.* Save it as/],
  ["a.txt", "%PDF-1.7", /PDF is damaged/],
])("refuses %s holding %j", async (name, file, message) => {
  await expect(read(file, name)).rejects.toThrow(message);
});

it("knows the formats that it reads", () => {
  expect(["a.MD", "b.txt", "c.odt", "md"].map(isReadableFormat)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

it("gives ordered blocks that map back to the file, or a clear error, for any markup", async () => {
  const part = fc.constantFrom(
    ...[
      "word",
      "Zed",
      " ",
      "  ",
      "\n",
      "\r\n",
      "\r",
      "\n\n",
      "\t",
      "# ",
      "- ",
      "1. ",
      "> ",
      "*",
      "**",
      "_",
      "`",
      "```",
    ],
    ...[
      "[",
      "](u)",
      "]",
      "|",
      "|-|",
      "&lt;",
      "\\*",
      "<b>",
      "</b>",
      "<!--",
      "-->",
      "<div>",
      "~~",
      "---",
    ],
  );
  const files = fc.array(part, { maxLength: 40, size: "max" }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(files, fc.constantFrom("a.md", "a.txt"), async (file, name) => {
    const document = await read(file, name).catch((error: unknown) => {
      if (error instanceof InputError) return null;
      throw error;
    });
    if (!document) return;
    const edges = document.blocks.flatMap(({ span }) => span);
    expect(edges).toEqual(edges.toSorted((first, second) => first - second));
    for (const { 0: word, index } of document.text.matchAll(/word|Zed/g)) {
      expect(file.slice(...fileSpan(document, [index, index + word.length])!)).toBe(word);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 1500 });
});

it.each(["a.md", "a.txt"])("a no-break space may follow a heading's # in %s", async (name) => {
  const { blocks } = await readDocument(name, Buffer.from("#\u00a0Locks\n\nGates swing."));
  expect(blocks.map(({ kind }) => kind)).toEqual(["heading", "paragraph"]);
});

it.each([
  ["a.md", "# Tides\n\nText.\n\n# Notes\n\nText.", "Tides"],
  ["a.md", "---\ntitle: Tides of the U\n---\n# Tides of the U.S. coast", "Tides of the U.S. coast"],
  ["a.md", "---\ntitle: Tides\n---\n# Tides of the coast", "Tides"],
  ["a.md", "Draft\n\n## Tides\n\n### Spring\n\nText.", "Tides"],
  ["a.md", "Text.\n\n## Spring\n\nText.\n\n## Neap\n\nText.", undefined],
  ["a.txt", "CHAPTER 1. Spring.\n\nText.\n\nCHAPTER 2. Neap.\n\nText.", undefined],
])("the title of %s with %j is %s", async (name, file, title) => {
  expect((await read(file, name)).metadata.title).toBe(title);
});

it("a heading's anchor is not among its words", async () => {
  const document = await read("## The *spring* tide {#spring .wide}\n\nWrite {#name} there.");
  expect(outline(document)).toEqual([
    "heading -: The spring tide",
    "paragraph 1: Write {#name} there.",
  ]);
});

it.each(["a.txt", "a.md"])("a terminal's colour codes are no part of %s", async (name) => {
  expect((await read("The \x1b[1;32mtide\x1b[0m turns.", name)).text.trim()).toBe(
    "The tide turns.",
  );
});
