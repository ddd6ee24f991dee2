import { expect, test } from "vitest";
import { describeLocation } from "@/lib/checks/locator/describe";
import type { Document } from "@/lib/documents/document";
import { paragraph, run, wordParts, zipOf } from "@/lib/documents/office/testing";
import { readDocument } from "@/lib/documents/read-document";

const read = (body: string, related?: Record<string, string>): Promise<Document> =>
  readDocument("a.docx", zipOf(wordParts(body, related)));
const numbered = (depth: number): string =>
  `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr>`;
const cell = (content: string, settings = ""): string =>
  `<w:tc><w:tcPr>${settings}</w:tcPr>${paragraph(content)}</w:tc>`;
const WHITE = '<w:color w:val="FFFFFF"/>';

test("reads headings by their style's name, and counts lists as Word does", async () => {
  const styles = '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>';
  const numbering = `<w:abstractNum w:abstractNumId="0">
      <w:lvl w:ilvl="0"><w:start w:val="3"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1"/></w:lvl>
      <w:lvl w:ilvl="1"><w:numFmt w:val="lowerRoman"/><w:lvlText w:val="%1(%2)"/></w:lvl>
    </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
  const body = [
    paragraph("Locks", `<w:pStyle w:val="berschrift1"/>${numbered(0)}`),
    paragraph("Open the sluice.", numbered(1)),
    paragraph("Wait.", numbered(1)),
    paragraph(run("Fees", "<w:b/>")),
    `<w:tbl><w:tr>${cell("Barge")}${cell("12")}</w:tr></w:tbl>`,
  ];
  const { text, blocks } = await read(body.join(""), { styles, numbering });
  expect(blocks.map(({ kind, marker, span }) => [kind, marker, text.slice(...span)])).toEqual([
    ["heading", undefined, "3 Locks"],
    ["list-item", "3(i)", "Open the sluice."],
    ["list-item", "3(ii)", "Wait."],
    ["heading", undefined, "Fees"],
    ["table-row", undefined, "Barge\t12"],
  ]);
});

test("accepts tracked changes, a deleted paragraph break among them, and says so", async () => {
  const deleted = "<w:del><w:r><w:delText>never </w:delText></w:r></w:del>";
  const first = paragraph(
    `${run("It ")}${deleted}<w:ins>${run("often ")}</w:ins>`,
    "<w:rPr><w:del/></w:rPr>",
  );
  const { text, notices } = await read(first + paragraph("floods."));
  expect(text).toBe("It often floods.");
  expect(notices).toEqual([expect.stringContaining("3 tracked changes")]);
});

test("sets notes and text boxes aside, so that they interrupt no sentence", async () => {
  const box = `<w:txbxContent>${paragraph("Boxed words.")}</w:txbxContent>`;
  const drawing = `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
  const mark = '<w:r><w:footnoteReference w:id="7"/></w:r>';
  const document = await read(paragraph(`${run("The weir")}${mark}${drawing}${run(" is old.")}`), {
    footnotes: `<w:footnote w:id="7">${paragraph("Built in 1820.")}</w:footnote>`,
  });
  expect(document.text).toBe("The weir is old.\n\nBoxed words.\n\nBuilt in 1820.");
  expect(describeLocation(document, document.text.indexOf("Built"))).toBe("footnote 1");
});

test.each([
  ["<w:vanish/>", "text marked as hidden"],
  [WHITE, "text in the colour of its background"],
  ['<w:sz w:val="2"/>', "text too small to read"],
])("keeps a run with %s out of the text", async (settings, how) => {
  const { text, hidden } = await read(
    paragraph(run("Seen.") + run("Un", settings) + run("seen.", settings)),
  );
  expect(text).toBe("Seen.");
  expect(hidden).toEqual([{ how, text: "Unseen.", at: 5 }]);
});

test("reads white text on a dark cell", async () => {
  const header = cell(run("Tolls", WHITE), '<w:shd w:val="clear" w:fill="003366"/>');
  expect((await read(`<w:tbl><w:tr>${header}</w:tr></w:tbl>`)).text).toBe("Tolls");
});

test("invents no number from a power or a fraction", async () => {
  const power = run("10") + run("3", '<w:vertAlign w:val="superscript"/>');
  const fraction = `<m:f><m:num>${run("1")}</m:num><m:den>${run("2")}</m:den></m:f>`;
  expect((await read(paragraph(power + run(" by ") + fraction))).text).toBe("10³ by 1/2");
});

test("reads the file's properties", async () => {
  const core =
    "<cp:core><dc:title>Weirs</dc:title><dc:creator>Ida</dc:creator><t:created>2024-03-05T09:00:00Z</t:created></cp:core>";
  const bytes = zipOf({ ...wordParts(paragraph("Words.")), "docProps/core.xml": core });
  expect((await readDocument("a.docx", bytes)).metadata).toEqual({
    title: "Weirs",
    author: "Ida",
    date: "2024-03-05",
  });
});

const compound = Buffer.from("d0cf11e0a1b11ae1", "hex");
const whole = zipOf(wordParts(paragraph("Words.")));

test.each([
  [/old \.doc format/, compound],
  [/password/, Buffer.concat([compound, Buffer.from("EncryptedPackage", "utf16le")])],
  [/damaged/, whole.subarray(0, whole.length / 2)],
  [/damaged/, zipOf({ "word/document.xml": `<w:document><w:body>${paragraph("Half.")}<w:p>` })],
  [/not a Word file/, zipOf({ "content.xml": "<a/>" })],
  [/unpacks to far more/, zipOf(wordParts(" ".repeat(11_000_000)))],
])("refuses a file with the message %s", async (message, bytes) => {
  await expect(readDocument("a.docx", bytes)).rejects.toThrow(message);
});
