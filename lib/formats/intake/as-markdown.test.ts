import fc from "fast-check";
import { expect, test } from "vitest";
import { paragraph, run, wordParts, zipOf } from "@/lib/documents/office/testing";
import { readDocument } from "@/lib/documents/read-document";
import { escapeXml } from "@/lib/formats/escape-xml";
import { asMarkdown } from "./as-markdown";

async function converted(body: string, related = {}): Promise<string> {
  return asMarkdown(await readDocument("a.docx", zipOf(wordParts(body, related))));
}

const cell = (content: string, settings = ""): string =>
  `<w:tc><w:tcPr>${settings}</w:tcPr>${content}</w:tc>`;
const table = (...rows: string[][]): string =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join("")}</w:tr>`).join("")}</w:tbl>`;
const COURIER = '<w:rFonts w:ascii="Courier New"/>';

test("keeps footnotes and endnotes where they are cited, and leaves out the header", async () => {
  const body = paragraph(
    `${run("Clay is soft.")}<w:r><w:footnoteReference w:id="9"/></w:r>${run(" So is silt")}` +
      `<w:r><w:endnoteReference w:id="9"/></w:r>${run("(mostly).")}`,
  );
  const markdown = await converted(body, {
    footnotes: `<w:footnote w:id="9">${paragraph("SRC-1")}${paragraph("And more.")}</w:footnote>`,
    endnotes: `<w:endnote w:id="9">${paragraph("SRC-2")}</w:endnote>`,
    header: paragraph("Draft of March"),
  });
  expect(markdown).toBe(
    "Clay is soft.[^1] So is silt[^endnote-1]\\(mostly).\n\n[^1]: SRC-1\n\n    And more.\n\n[^endnote-1]: SRC-2\n",
  );
});

test("keeps each cell in its column, though cells are empty, merged or of two paragraphs", async () => {
  const body = table(
    [cell("<w:p/>"), cell(paragraph("Low")), cell(paragraph("High"))],
    [cell(paragraph("a|b") + paragraph("c"), '<w:gridSpan w:val="2"/>'), cell(paragraph("d"))],
  );
  expect(await converted(body)).toBe(
    "|  | Low | High |\n| --- | --- | --- |\n| a\\|b<br>c |  | d |\n",
  );
});

test("reads a table of one column as the paragraphs in a box", async () => {
  expect(await converted(table([cell(paragraph("Kilns are hot."))]))).toBe("Kilns are hot.\n");
});

test("marks code by its face, unless the whole file is typed in that", async () => {
  const lines = paragraph(run("if hot:", COURIER)) + paragraph(run("  wait()", COURIER));
  const sentence = paragraph(
    run("Start the cycle with ") + run("kiln ", COURIER) + run("up", COURIER) + run("."),
  );
  expect(await converted(sentence + lines)).toBe(
    "Start the cycle with `kiln up`.\n\n```\nif hot:\n  wait()\n```\n",
  );
  expect(await converted(paragraph(run("Clay is soft.", COURIER)))).toBe("Clay is soft.\n");
});

test("any text stays text, in a paragraph, a heading or a cell", async () => {
  const part = fc.constantFrom(
    ..."a,b, , ,*,_,`,\\,[,],(,),^,:,!,<b>,<,>,&amp;,#,-,+,1.,=,~~,~,|,---,```,[a]: b".split(","),
  );
  const texts = fc.array(part, { minLength: 1, maxLength: 8 }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(texts, async (text) => {
    fc.pre(text.trim() !== "");
    const words = run(escapeXml(text));
    const body =
      paragraph(words) +
      paragraph(words, '<w:pStyle w:val="Heading1"/>') +
      table([cell(paragraph(words)), cell(paragraph("z"))]);
    const document = await readDocument("a.md", Buffer.from(await converted(body)));
    const shown = text.trim().replace(/ +/g, " ");
    expect(document.text).toBe(`${shown}\n\n${shown}\n\n${shown}\tz`);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});
