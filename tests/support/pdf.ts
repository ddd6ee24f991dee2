// Makes small PDFs for tests. Positions are in points from the top left of a Letter page.
import {
  drawObject,
  popGraphicsState,
  pushGraphicsState,
  scale,
  PDFDocument,
  StandardFonts,
  type PDFPage,
  type PDFPageDrawTextOptions,
} from "pdf-lib";

export const PAGE = { width: 612, height: 792 };
export const LEADING = 13;

export interface Pen {
  page: PDFPage;
  /** `y` is the baseline. Returns where the text ends. */
  write: (
    text: string,
    x: number,
    y: number,
    options?: PDFPageDrawTextOptions & { bold?: boolean },
  ) => number;
  lines: (texts: string[], x: number, y: number) => void;
  /** Covers the page with a picture, as a scanner does. */
  scan: () => void;
}

export async function makePdf(
  pages: ((pen: Pen) => unknown)[],
  finish?: (pdf: PDFDocument) => void,
): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const regular = await pdf.embedFont(StandardFonts.TimesRoman);
  const heavy = await pdf.embedFont(StandardFonts.TimesRomanBold);
  for (const draw of pages) {
    const page = pdf.addPage([PAGE.width, PAGE.height]);
    const write: Pen["write"] = (text, x, y, { bold, size = 11, ...options } = {}) => {
      const font = bold ? heavy : regular;
      page.drawText(text, { x, y: PAGE.height - y, font, size, ...options });
      // Letter by letter, because pdf-lib measures with kerning and draws without it.
      return [...text].reduce((end, letter) => end + font.widthOfTextAtSize(letter, size), x);
    };
    const lines: Pen["lines"] = (texts, x, y) =>
      texts.forEach((text, index) => write(text, x, y + index * LEADING));
    await draw({ page, write, lines, scan: () => coverWithPicture(page) });
  }
  finish?.(pdf);
  return pdf.save({ useObjectStreams: false });
}

function coverWithPicture(page: PDFPage): void {
  const { context } = page.doc;
  const picture = {
    Subtype: "Image",
    Width: 2,
    Height: 2,
    ColorSpace: "DeviceGray",
    BitsPerComponent: 8,
  };
  const stream = context.stream(new Uint8Array([235, 245, 245, 235]), picture);
  const name = page.node.newXObject("Scan", context.register(stream));
  page.pushOperators(
    pushGraphicsState(),
    scale(PAGE.width, PAGE.height),
    drawObject(name),
    popGraphicsState(),
  );
}

/** One page that is only a picture. */
export function makeScan(): Promise<Uint8Array> {
  return makePdf([({ scan }) => scan()]);
}

/** Three pages numbered from 41: two columns, a running header, a footnote and broken words. */
export function ferryReport(): Promise<Uint8Array> {
  const furnished = (number: number, draw: (pen: Pen) => void) => (pen: Pen) => {
    pen.write("Annual Report of the Ferry Company", 72, 40, { size: 9 });
    pen.write(String(number), 300, 760);
    draw(pen);
  };
  return makePdf([
    furnished(41, ({ write, lines }) => {
      // Drawn before the column on its left, as some programs do.
      lines(
        [
          "ter storms had closed the southern landing for",
          "nine days. The crew used that time to paint the",
          "wheelhouse and to replace the worn mooring",
          "lines, which the inspector had twice recom-",
        ],
        320,
        130,
      );
      write("Crossings", 72, 100, { size: 16 });
      const end = write("The ferry made 912 crossings in the year.", 72, 130);
      write("1", end, 126, { size: 7 });
      lines(
        [
          "Most were on time, and none was lost to a fault",
          "of the engine. The timetable was changed only",
          "once, in the second week of March, after win-",
        ],
        72,
        143,
      );
      write("1", 72, 697, { size: 6 });
      write("A return journey counts as two crossings.", 76, 700, { size: 9 });
    }),
    furnished(42, ({ write, lines }) => {
      lines(
        [
          "mended in his letters to the harbour board. No passenger was hurt at any time",
          "during the year.",
        ],
        72,
        100,
      );
      write("Fares", 72, 150, { bold: true });
      write("Children under five travel free of charge.", 72, 175);
    }),
    furnished(43, ({ write }) => write("The new ramp will be ready by next summer.", 72, 600)),
  ]);
}
