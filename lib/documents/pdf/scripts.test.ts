import { PDFName, PDFString } from "pdf-lib";
import { expect, test } from "vitest";
import { textOf } from "@/lib/documents/pdf/layout";
import { joinPieces } from "@/lib/documents/pdf/lines";
import { piecesOf } from "@/lib/documents/pdf/words";
import { readDocument } from "@/lib/documents/read-document";
import { makePdf, type Pen } from "@/tests/support/pdf";

/** Reads glyphs that are given as they stand on the page, from the left. */
function readLine(glyphs: string[], isRightToLeft = false): string {
  const placed = glyphs.map((text, index) => ({
    text,
    left: 5 * index,
    right: 5 * index + 5,
    baseline: 0,
    size: 10,
    isBold: false,
  }));
  return textOf(joinPieces(piecesOf(placed, 0), isRightToLeft));
}

const backward = (text: string): string[] => [...text].reverse();

test("ligatures are spelled out, and a glyph with no letter is marked as lost", () => {
  expect(readLine(["o", "ﬃ", "c", "e", " ", "\u0003"])).toBe("office \ufffd");
});

test("an accent drawn over a letter joins it", () => {
  const at = (text: string, left: number) => ({
    text,
    left,
    right: left + 5,
    baseline: 0,
    size: 10,
    isBold: false,
  });
  const [piece] = piecesOf([at("n", 0), at("´", 5), at("e", 5), at("e", 10)], 0);
  expect(textOf(piece!)).toBe("née");
});

test("Hebrew is read from the right, and numbers and Latin words within it from the left", () => {
  const glyphs = [
    ".",
    ...backward("ביום"),
    " ",
    ..."New York",
    " ",
    ...backward("אל"),
    " ",
    ..."3.5",
    " ",
    ...backward("שלום"),
  ];
  expect(readLine(glyphs, true)).toBe("שלום 3.5 אל New York ביום.");
});

test("a Hebrew phrase in an English line keeps its place", () => {
  expect(readLine([..."say ", ...backward("בוקר טוב"), ..." now"])).toBe("say בוקר טוב now");
});

test.each([
  ["(", ")"],
  [")", "("],
])("brackets stored as %s and %s face their words", (left, right) => {
  expect(readLine([left, ...backward("טוב"), right, " ", ...backward("בוקר")], true)).toBe(
    "בוקר (טוב)",
  );
});

test("shaped Persian letters become plain ones, kept apart where they were", () => {
  const glyphs = ["\ufeaa", "\ufee8", "\ufb90", "\ufbfd", "\ufee3"];
  expect(readLine(glyphs, true)).toBe("می\u200cکند");
});

/** In a font that the file only names, so that reading it needs pdf.js's own character maps. */
function japanese(encoding: string, lines: [text: string, x: number, y: number][]) {
  return ({ page }: Pen): void => {
    const { context } = page.doc;
    const BaseFont = "HeiseiMin-W3";
    const CIDSystemInfo = {
      Registry: PDFString.of("Adobe"),
      Ordering: PDFString.of("Japan1"),
      Supplement: 2,
    };
    const FontDescriptor = { Type: "FontDescriptor", FontName: BaseFont, Flags: 4 };
    const descendant = {
      Type: "Font",
      Subtype: "CIDFontType0",
      BaseFont,
      CIDSystemInfo,
      FontDescriptor,
    };
    const font = context.obj({
      Type: "Font",
      Subtype: "Type0",
      BaseFont,
      Encoding: encoding,
      DescendantFonts: [descendant],
    });
    page.node.setFontDictionary(PDFName.of("J"), context.register(font));
    const shown = lines.map(
      ([text, x, y]) =>
        `BT /J 12 Tf ${x} ${y} Td <${Buffer.from(text, "utf16le").swap16().toString("hex")}> Tj ET`,
    );
    page.node.addContentStream(context.register(context.stream(shown.join("\n"))));
  };
}

test("Japanese is read across the page, and down it from the right", async () => {
  const bytes = await makePdf([
    japanese("UniJIS-UCS2-H", [
      ["船は朝に港を", 72, 500],
      ["出る", 72, 485],
    ]),
    japanese("UniJIS-UCS2-V", [
      ["戻る", 285, 500],
      ["船は夜に港へ", 300, 500],
    ]),
  ]);
  const { text, pages } = await readDocument("ja.pdf", bytes);
  expect(pages.map(({ span }) => text.slice(...span))).toEqual([
    "船は朝に港を\n出る",
    "船は夜に港へ\n戻る",
  ]);
}, 60_000);
