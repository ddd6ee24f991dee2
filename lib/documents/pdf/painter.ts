import {
  type Box,
  holdsPoint,
  IDENTITY,
  intersection,
  type Matrix,
  multiply,
  type Point,
  transformBox,
} from "@/lib/documents/pdf/geometry";
import type { Glyph } from "@/lib/documents/pdf/layout";
import { type FontGlyph, setText, type TextState } from "@/lib/documents/pdf/set-text";
import {
  type Canvas,
  type Ink,
  isInvisible,
  whyBlendsIn,
  whyUnseen,
} from "@/lib/documents/pdf/visibility";

export interface PaintedGlyph {
  glyph: Glyph;
  angle: number;
  /** Why nobody sees it, if nobody does. */
  hidden: string | null;
}

export interface GraphicsState extends TextState {
  matrix: Matrix;
  clip: Box;
  fill: number | null;
  stroke: number | null;
  fillOpacity: number;
  strokeOpacity: number;
  /** Colours are mixed with what is behind them, so the result is not known. */
  isBlended: boolean;
  renderingMode: number;
  leading: number;
}

const UNIT_SQUARE: Box = { left: 0, top: 0, right: 1, bottom: 1 };
/** The low two bits of a text rendering mode. */
const [OUTLINED, FILLED_AND_OUTLINED, UNPAINTED] = [1, 2, 3];
/** Thinner shapes are rules and underlines, which no text stands on. */
const THINNEST_BACKDROP = 3;

/** Follows a page's drawing as a viewer would, but keeps only its text and what is behind it. */
export class Painter {
  state: GraphicsState;
  /** For each open stretch of marked content, whether it is a layer that is switched off. */
  readonly hiddenLayers: boolean[] = [];
  private readonly canvas: Canvas;
  private readonly saved: GraphicsState[] = [];
  private readonly glyphs: PaintedGlyph[] = [];
  private readonly invisible: [PaintedGlyph, Point][] = [];
  private lineMatrix = IDENTITY;
  private textMatrix = IDENTITY;

  constructor(page: Box, matrix: Matrix) {
    this.canvas = { page, backdrops: [] };
    this.state = {
      matrix,
      clip: page,
      fill: 0,
      stroke: 0,
      fillOpacity: 1,
      strokeOpacity: 1,
      isBlended: false,
      renderingMode: 0,
      leading: 0,
      font: {},
      fontSize: 0,
      charSpacing: 0,
      wordSpacing: 0,
      horizontalScale: 1,
      rise: 0,
    };
  }

  save(): void {
    this.saved.push({ ...this.state });
  }

  restore(): void {
    this.state = this.saved.pop() ?? this.state;
  }

  transform(matrix: Matrix): void {
    this.state.matrix = multiply(this.state.matrix, matrix);
  }

  clipTo(box: Box): void {
    this.state.clip = this.shownPart(box);
  }

  fillShape(box: Box, isRectangle: boolean): void {
    const { fill, fillOpacity, isBlended } = this.state;
    const shown = this.shownPart(box);
    const thickness = Math.min(shown.right - shown.left, shown.bottom - shown.top);
    if (thickness < THINNEST_BACKDROP || fillOpacity === 0) return;
    const isEven = isRectangle && fillOpacity === 1 && !isBlended;
    this.canvas.backdrops.push({ ...shown, colour: isEven ? fill : null, isPicture: false });
  }

  fillWithShading(): void {
    this.canvas.backdrops.push({ ...this.state.clip, colour: null, isPicture: false });
  }

  placePicture(): void {
    this.canvas.backdrops.push({ ...this.shownPart(UNIT_SQUARE), colour: null, isPicture: true });
  }

  setTextMatrix(matrix: Matrix): void {
    this.lineMatrix = this.textMatrix = matrix;
  }

  startLine(x: number, y: number): void {
    this.setTextMatrix(multiply(this.lineMatrix, [1, 0, 0, 1, x, y]));
  }

  showText(items: (FontGlyph | number)[]): void {
    const { canvas, state } = this;
    const { angle, glyphs, advance } = setText(
      items,
      state,
      multiply(state.matrix, this.textMatrix),
    );
    this.textMatrix = multiply(this.textMatrix, [1, 0, 0, 1, ...advance]);
    const ink = this.ink();
    for (const { glyph, middle } of glyphs) {
      const painted = { glyph, angle, hidden: whyUnseen(canvas, ink, middle, glyph.size) };
      if (isInvisible(ink)) this.invisible.push([painted, middle]);
      else painted.hidden ??= whyBlendsIn(canvas, ink, middle);
      this.glyphs.push(painted);
    }
  }

  finish(): { glyphs: PaintedGlyph[]; pictures: Box[] } {
    // Only now, because OCR may put its text under the scan as well as over it.
    const pictures = this.canvas.backdrops.filter(({ isPicture }) => isPicture);
    for (const [painted, middle] of this.invisible) {
      if (!pictures.some((picture) => holdsPoint(picture, middle))) painted.hidden ??= "invisible";
    }
    return { glyphs: this.glyphs, pictures };
  }

  private ink(): Ink {
    const { renderingMode, fill, stroke, fillOpacity, strokeOpacity, isBlended, clip } = this.state;
    const mode = renderingMode & 3;
    const hasTwoColours = mode === FILLED_AND_OUTLINED && fill !== stroke;
    const colour = mode === OUTLINED ? stroke : fill;
    return {
      colour: isBlended || hasTwoColours ? null : colour,
      isUnpainted: mode === UNPAINTED,
      opacity: mode === OUTLINED ? strokeOpacity : fillOpacity,
      clip,
      isInHiddenLayer: this.hiddenLayers.includes(true),
    };
  }

  private shownPart(box: Box): Box {
    return intersection(this.state.clip, transformBox(this.state.matrix, box));
  }
}
