import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { paragraph, run, wordParts, zipOf } from "@/lib/documents/office/testing";
import { readDocument } from "@/lib/documents/read-document";
import { asMarkdown } from "@/lib/formats/intake/as-markdown";
import { readChapter } from "./read-chapter";
import { reviseWord } from "./revise";

const word = (body: string, related = {}): Uint8Array => zipOf(wordParts(body, related));
const converted = async (file: Uint8Array): Promise<string> =>
  asMarkdown(await readDocument("a.docx", file));
const bodyOf = (file: Uint8Array): string => strFromU8(unzipSync(file)["word/document.xml"]!);

/** The body's words, with [-deleted-] and {+inserted+} ones marked. */
function redline(file: Uint8Array): string {
  return bodyOf(file)
    .replace(/<w:del [^>]*><\/w:del>/g, "[-mark-]")
    .replace(/<w:del [^>]*>(.*?)<\/w:del>/g, "[-$1-]")
    .replace(/<w:ins [^>]*"Ada &amp; Bo"[^>]*>(.*?)<\/w:ins>/g, "{+$1+}")
    .replace(/<[^>]*>/g, "")
    .replaceAll("-][-", "");
}

async function revise(file: Uint8Array, claim: number, replacement?: string, cites?: string[]) {
  const { document, claims } = await readChapter(await converted(file));
  return reviseWord(
    file,
    document,
    [{ span: claims[claim]!.span, replacement, cites }],
    "Ada & Bo",
  );
}

test("tracks only the words that differ, across runs and in the look of the old ones", async () => {
  const file = word(
    paragraph(run("Glaze melts at ") + run("8", "<w:b/>") + run("00", "<w:b/>") + run(" degrees.")),
  );
  const revised = await revise(file, 0, "Glaze melts at 900 degrees.", ["SRC-1"]);
  expect(redline(revised)).toBe("Glaze melts at [-800-]{+900+} degrees{+ [SRC-1]+}.");
  expect(bodyOf(revised)).toContain('<w:rPr><w:b/></w:rPr><w:t xml:space="preserve">900');
  expect(await converted(revised)).toBe("Glaze melts at 900 degrees [SRC-1].\n");
});

test("changes the right one of two equal sentences, past hidden text", async () => {
  const sentence = "Clay is soft.";
  const file = word(paragraph(run(sentence) + run(sentence, "<w:vanish/>")) + paragraph(sentence));
  expect(redline(await revise(file, 1, "Clay is <hard>."))).toBe(
    "Clay is soft.Clay is soft.Clay is [-soft-]{+&lt;hard&gt;+}.",
  );
});

test("removes a paragraph with its mark and its footnote, and copies the other parts", async () => {
  const mark = '<w:r><w:footnoteReference w:id="7"/></w:r>';
  const footnotes = `<w:footnote w:id="7">${paragraph("SRC-1")}</w:footnote>`;
  const file = word(paragraph(run("Clay is soft.") + mark) + paragraph("Kilns are hot."), {
    footnotes,
  });
  const revised = await revise(file, 0, "");
  expect(redline(revised)).toBe("[-markClay is soft.-]Kilns are hot.");
  expect(await converted(revised)).toBe("Kilns are hot.\n");
  expect(unzipSync(revised)["word/footnotes.xml"]).toEqual(unzipSync(file)["word/footnotes.xml"]);
});

test("removes a table's row", async () => {
  const row = (...cells: string[]): string =>
    `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`;
  const file = word(
    `<w:tbl>${row("Ware", "Heat")}${row("Raku", "900 C")}${row("Bone", "1250 C")}</w:tbl>`,
  );
  const revised = await revise(file, 0, "");
  expect(bodyOf(revised)).toContain("<w:trPr><w:del ");
  expect(await converted(revised)).toBe("| Ware | Heat |\n| --- | --- |\n| Bone | 1250 C |\n");
});

test("keeps the drafter's own tracked insertion, with no insertion inside it and no id twice", async () => {
  const file = word(
    paragraph(`<w:ins w:id="4" w:author="Cy">${run("Clay is soft here.")}</w:ins>`),
  );
  const revised = await revise(file, 0, "Clay is hard here.");
  expect(redline(revised)).toBe("Clay is [-soft-]{+hard+} here.");
  expect(
    bodyOf(revised)
      .match(/<\/?w:ins/g)
      ?.join(""),
  ).toBe("<w:ins</w:ins".repeat(3));
  const ids = bodyOf(revised).match(/w:id="\d+"/g)!;
  expect(new Set(ids).size).toBe(ids.length);
});

test("says why a change to an equation cannot be placed", async () => {
  const file = word(
    paragraph(
      `${run("Shrinkage is ")}<m:oMath><m:r><m:t>12</m:t></m:r></m:oMath>${run(" percent.")}`,
    ),
  );
  await expect(revise(file, 0, "Shrinkage is 14 percent.")).rejects.toThrow(
    /“Shrinkage is 12.*equation/,
  );
});

test("refuses a chapter whose text is not that of the file", async () => {
  const { document } = await readChapter("Kilns are hot.");
  await expect(reviseWord(word(paragraph("Clay is soft.")), document, [], "Ada")).rejects.toThrow(
    /no longer that of this Word file/,
  );
});
