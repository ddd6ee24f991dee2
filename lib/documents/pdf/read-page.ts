import type { PDFPageProxy } from "pdfjs-dist";
import { type Box, rotation, transformBox, widthOf } from "@/lib/documents/pdf/geometry";
import { inReadingOrder } from "@/lib/documents/pdf/direction";
import { type Line, textOf } from "@/lib/documents/pdf/layout";
import { type LayerTest, paintPage } from "@/lib/documents/pdf/operators";
import type { PaintedGlyph } from "@/lib/documents/pdf/painter";
import { commonest, groupBy } from "@/lib/documents/pdf/tally";
import { piecesOf } from "@/lib/documents/pdf/words";

export interface PageContent {
  /** The text that runs the way most of the page's text does, and the page turned likewise. */
  pieces: Line[];
  box: Box;
  /** Text that runs in other directions, such as a stamp in the margin: one list for each. */
  turned: Line[][];
  hidden: { how: string; text: string }[];
  /** A picture covers most of it. */
  isPicture: boolean;
  isDamaged: boolean;
}

const NO_BOX: Box = { left: 0, top: 0, right: 0, bottom: 0 };

export function damagedPage(): PageContent {
  return { pieces: [], box: NO_BOX, turned: [], hidden: [], isPicture: false, isDamaged: true };
}

export async function readPage(page: PDFPageProxy, showsLayer: LayerTest): Promise<PageContent> {
  const { glyphs, pictures } = (await paintPage(page, showsLayer)).finish();
  const { width, height } = page.getViewport({ scale: 1 });
  page.cleanup();

  const placed = glyphs.filter(({ glyph }) =>
    Number.isFinite(glyph.left + glyph.right + glyph.baseline + glyph.size),
  );
  const byVisibility = groupBy(placed, ({ hidden }) => hidden);
  const seen = byVisibility.get(null) ?? [];
  const angle = commonest(seen, (glyph) => glyph.angle) ?? 0;
  const directions = piecesByAngle(seen);
  return {
    pieces: directions.find(([piece]) => piece?.angle === angle) ?? [],
    box: transformBox(rotation(-angle), { ...NO_BOX, right: width, bottom: height }),
    turned: directions.filter(([piece]) => piece && piece.angle !== angle),
    hidden: [...byVisibility].flatMap(([how, unseen]) =>
      how === null ? [] : hiddenText(how, unseen),
    ),
    isPicture: pictures.some((box) => widthOf(box) * (box.bottom - box.top) > (width * height) / 2),
    isDamaged: false,
  };
}

function piecesByAngle(glyphs: PaintedGlyph[]): Line[][] {
  return [...groupBy(glyphs, ({ angle }) => angle)].map(([angle, painted]) =>
    piecesOf(
      painted.map(({ glyph }) => glyph),
      angle,
    ),
  );
}

function hiddenText(how: string, glyphs: PaintedGlyph[]): PageContent["hidden"] {
  // Gaps are judged against the size, which must not be nothing.
  for (const { glyph } of glyphs) glyph.size ||= 0.1;
  const pieces = piecesByAngle(glyphs).flat();
  const text = pieces.map(({ words }) => textOf({ words: inReadingOrder(words, false) })).join(" ");
  // Layout programs leave white full stops and rules behind, which say nothing.
  return /[\p{L}\p{N}]/u.test(text) ? [{ how, text }] : [];
}
