import {
  beginText,
  degrees,
  endText,
  moveText,
  PDFHexString,
  PDFName,
  setFontAndSize,
  showText,
} from "pdf-lib";
import { beforeAll, expect, test } from "vitest";
import { blockText, pagesOf } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { boxesOnPage } from "@/lib/documents/pdf/page-boxes";
import { readDocument } from "@/lib/documents/read-document";
import type { Span } from "@/lib/text/span";
import { ferryReport, LEADING, makePdf, PAGE } from "@/tests/support/pdf";

let report: Document;
beforeAll(async () => {
  report = await readDocument("report.pdf", await ferryReport());
}, 60_000);

async function read(...made: Parameters<typeof makePdf>): Promise<Document> {
  return readDocument("made.pdf", await makePdf(...made));
}

function spanOf({ text }: Document, words: string): Span {
  expect(text).toContain(words);
  return [text.indexOf(words), text.indexOf(words) + words.length];
}

const blocksOf = (document: Document): string[] =>
  document.blocks.map((block) => blockText(document, block));

test("a paragraph runs on across a column and a page, with its line-end hyphens", () => {
  const paragraph = report.text.slice(...report.blocks[1]!.span);
  expect(paragraph).toMatch(
    /^The ferry made.*after win-\nter storms.*recom-\nmended.*the year\.$/s,
  );
  expect(pagesOf(report, [spanOf(report, "recom-\nmended")])).toEqual([1, 2]);
});

test("larger and bold lines are headings, the larger above the bold", () => {
  const headings = report.blocks.filter(({ kind }) => kind === "heading");
  expect(headings.map((block) => [blockText(report, block), block.level])).toEqual([
    ["Crossings", 1],
    ["Fares", 2],
  ]);
});

test("headers and footnotes follow the body and keep their pages", () => {
  const body = report.text.slice(0, report.pages[2]!.span[1]);
  expect(body).not.toMatch(/Annual Report|return journey|4[123]|year\.[1¹]/);
  expect(pagesOf(report, [spanOf(report, "A return journey")])).toEqual([1]);
  expect(report.text.slice(...report.pages[2]!.aside!)).toBe("Annual Report of the Ferry Company");
});

test("a page is labelled by its printed number, or else by the file's label", async () => {
  expect(report.pages.map(({ label }) => label)).toEqual(["41", "42", "43"]);
  const preface = await read(
    [({ write }) => write("A preface.", 72, 300), ({ write }) => write("Its end.", 72, 300)],
    ({ catalog, context }) =>
      catalog.set(PDFName.of("PageLabels"), context.obj({ Nums: [0, { S: "r" }] })),
  );
  expect(preface.pages.map(({ label }) => label)).toEqual(["i", "ii"]);
});

test("a span leads back to where its words are drawn", async () => {
  let [start, end] = [0, 0];
  const document = await read([
    ({ write }) => {
      start = write("The tide ", 100, 200);
      end = write("turns slowly", start, 200);
      write(" at noon.", end, 200);
    },
  ]);
  const [box, ...others] = boxesOnPage(document, 1, spanOf(document, "turns slowly"));
  expect(others).toEqual([]);
  expect([box!.left - start, box!.right - end].map(Math.abs).every((error) => error < 1)).toBe(
    true,
  );
  expect(box!.top).toBeLessThan(195);
  expect(box!.bottom).toBeGreaterThan(200);
});

test("on a page that is turned, boxes are where a viewer shows the words", async () => {
  const document = await read([
    ({ page, write }) => {
      page.setRotation(degrees(90));
      write("A table on its side", 100, 200);
    },
  ]);
  const [box] = boxesOnPage(document, 1, spanOf(document, "A table"));
  expect(box!.top).toBeCloseTo(100, 0);
  expect(box!.left).toBeLessThan(PAGE.height - 200);
  expect(box!.right).toBeGreaterThan(PAGE.height - 200);
});

test("columns are found when the file draws straight across them", async () => {
  const line = (side: string, row: number): string =>
    `the ${side} column has its line number ${row} here`;
  const rows = [1, 2, 3, 4, 5, 6];
  const document = await read([
    ({ write }) =>
      rows.forEach((row) => {
        write(line("left", row), 72, 200 + row * LEADING);
        write(line("right", row), 320, 200 + row * LEADING);
      }),
  ]);
  expect(document.text.split("\n")).toEqual(
    ["left", "right"].flatMap((side) => rows.map((row) => line(side, row))),
  );
});

test("a table is read row by row, and a cell of two lines stays whole", async () => {
  const document = await read([
    ({ lines }) => {
      lines(["North", "landing"], 72, 200);
      lines(["Closed in", "fog"], 200, 200);
      lines(["South"], 72, 240);
      lines(["Open"], 200, 240);
    },
  ]);
  expect(document.text.split(/\s+/).join(" ")).toBe("North landing Closed in fog South Open");
});

test("a caption and a stamp in the margin do not interrupt a sentence", async () => {
  const document = await read([
    ({ write, lines }) => {
      lines(
        [
          "The pilot boards at the outer buoy in all but the worst",
          "weather, and takes the ship as far as the entrance of the",
        ],
        72,
        600,
      );
      write("Received in March", 30, 650, { rotate: degrees(90) });
    },
    ({ write }) => {
      write("Figure 2. The outer buoy.", 72, 200);
      write("inner harbour.", 72, 300);
    },
  ]);
  expect(blocksOf(document)).toEqual([
    expect.stringMatching(/entrance of the inner harbour\.$/),
    "Figure 2. The outer buoy.",
    "Received in March",
  ]);
});

test("the numbers beside a manuscript's lines are left out", async () => {
  const rows = Array.from({ length: 10 }, (_, index) => index + 1);
  const document = await read([
    ({ write }) =>
      rows.forEach((row) => {
        write(String(row), 40, 200 + row * 22);
        write("and so the sentence goes on and on", 72, 200 + row * 22);
      }),
  ]);
  expect(blocksOf(document)).toEqual([
    rows.map(() => "and so the sentence goes on and on").join(" "),
  ]);
});

test("a power is written raised, so that it is not read as a longer number", async () => {
  const document = await read([
    ({ write }) => {
      const end = write("3", write("The hold takes 10", 72, 200), 196, { size: 7 });
      write(" litres.", end, 200);
    },
  ]);
  expect(document.text).toBe("The hold takes 10³ litres.");
});

test("an indent starts a paragraph, and a bullet a list item", async () => {
  const document = await read([
    ({ write, lines }) => {
      lines(
        [
          "The first paragraph has two lines of about the",
          "same length, so neither of them stops short.",
        ],
        72,
        200,
      );
      write("The second is indented and lists this:", 90, 226);
      write("• one lifebelt", 90, 239);
    },
  ]);
  expect(document.blocks.map(({ kind }) => kind)).toEqual(["paragraph", "paragraph", "list-item"]);
  expect(blocksOf(document).at(-1)).toBe("one lifebelt");
});

test.each([
  ["WPTypographicSymbols", "!", "list-item", "one lifebelt"],
  ["Wingdings-Regular", "§", "list-item", "one lifebelt"],
  ["Garamond", "!", "paragraph", "! one lifebelt"],
])("a line that opens in %s with %j is a %s", async (fontName, mark, kind, text) => {
  const document = await read([
    ({ page, write }) => {
      const font = page.doc.context.obj({
        Type: "Font",
        Subtype: "TrueType",
        BaseFont: `ABCDEF+${fontName}`,
        Encoding: "WinAnsiEncoding",
        FirstChar: mark.charCodeAt(0),
        LastChar: mark.charCodeAt(0),
        Widths: [500],
      });
      page.node.setFontDictionary(PDFName.of("Marks"), page.doc.context.register(font));
      const code = PDFHexString.of(mark.charCodeAt(0).toString(16));
      const place = moveText(72, PAGE.height - 200);
      page.pushOperators(
        beginText(),
        setFontAndSize("Marks", 11),
        place,
        showText(code),
        endText(),
      );
      write("one lifebelt", 82, 200);
    },
  ]);
  expect(document.blocks).toMatchObject([{ kind }]);
  expect(blocksOf(document)).toEqual([text]);
});
