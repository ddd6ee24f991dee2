import {
  type Matrix,
  multiply,
  type Point,
  rotation,
  transformPoint,
} from "@/lib/documents/pdf/geometry";
import type { Glyph } from "@/lib/documents/pdf/layout";
import { symbolsOf } from "@/lib/documents/pdf/symbol-fonts";

/** The parts of pdf.js's fonts and glyphs that are used here. It publishes no types for them. */
export interface Font {
  name?: string;
  bold?: boolean;
  vertical?: boolean;
  isType3Font?: boolean;
  fontMatrix?: number[];
  defaultVMetrics?: number[];
}

export interface FontGlyph {
  unicode: string;
  width: number;
  isSpace: boolean;
  vmetric?: number[];
}

export interface TextState {
  font: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  rise: number;
}

export interface SetText {
  angle: number;
  /** Each with its middle on the page as it is shown. */
  glyphs: { glyph: Glyph; middle: Point }[];
  /** How far the pen has moved, in text space. */
  advance: Point;
}

/** A scan may be this many degrees askew, and its text still runs across the page. */
const MOST_SKEW = 8;
const BOLD_NAME = /bold|black|heavy|demi|-medi|cmbx|sfbx|-W[6-9]|[a-z]TB$/i;

/** Places one string's glyphs, by section 9.4 of the PDF standard. A number moves the pen. */
export function setText(items: (FontGlyph | number)[], state: TextState, toPage: Matrix): SetText {
  const { font, fontSize, horizontalScale } = state;
  const unit = fontSize * (font.fontMatrix?.[0] ?? 0.001);
  // From here on x runs along the line, whichever way the font is written.
  const along: Matrix = font.vertical
    ? [0, -1, 1, 0, -fontSize * 0.3, 0]
    : [horizontalScale, 0, 0, 1, 0, state.rise];
  const lineToPage = multiply(toPage, along);
  const angle = angleOf(lineToPage, fontSize);
  const upright = multiply(rotation(-angle), lineToPage);
  const height = font.isType3Font ? drawnFontSize(items, unit, fontSize) : Math.abs(fontSize);
  const size = Math.round(height * Math.abs(upright[3]) * 10) / 10;
  const isBold = font.bold === true || BOLD_NAME.test(font.name ?? "");
  const symbols = symbolsOf(font.name ?? "");

  const glyphs: SetText["glyphs"] = [];
  let pen = 0;
  for (const item of items) {
    if (typeof item === "number") {
      pen += ((font.vertical ? item : -item) * fontSize) / 1000;
      continue;
    }
    const downward = font.vertical ? (item.vmetric ?? font.defaultVMetrics)?.[0] : undefined;
    const width = (downward === undefined ? item.width : -downward) * unit || 0;
    const [start, baseline] = transformPoint(upright, pen, 0);
    const end = start + width * upright[0];
    const [left, right] = [Math.min(start, end), Math.max(start, end)];
    glyphs.push({
      glyph: {
        text: symbols?.get(item.unicode) ?? item.unicode,
        left,
        right,
        baseline,
        size,
        isBold,
      },
      middle: transformPoint(lineToPage, pen + width / 2, height * 0.3),
    });
    const spacing = state.charSpacing + (item.isSpace ? state.wordSpacing : 0);
    pen += font.vertical ? width - spacing : width + spacing;
  }
  return { angle, glyphs, advance: font.vertical ? [0, -pen] : [pen * horizontalScale, 0] };
}

function angleOf([across, down]: Matrix, fontSize: number): number {
  const sign = fontSize < 0 ? -1 : 1;
  const degrees = (Math.atan2(sign * down, sign * across) * 180) / Math.PI;
  const square = Math.round(degrees / 90) * 90;
  return ((Math.abs(degrees - square) <= MOST_SKEW ? square : Math.round(degrees)) + 360) % 360;
}

/** A font of drawn glyphs may be on any scale. If its size is absurd, a letter is half an em wide. */
function drawnFontSize(items: (FontGlyph | number)[], unit: number, fontSize: number): number {
  const widths = items.flatMap((item) => (typeof item === "number" ? [] : [item.width * unit]));
  const meanWidth = Math.abs(widths.reduce((sum, width) => sum + width, 0) / widths.length);
  return meanWidth > 2 * Math.abs(fontSize) ? 2 * meanWidth : Math.abs(fontSize);
}
