import type { PDFPageProxy } from "pdfjs-dist";
import { type Box, IDENTITY, type Matrix } from "@/lib/documents/pdf/geometry";
import { Painter } from "@/lib/documents/pdf/painter";
import { loadPdfjs } from "@/lib/documents/pdf/pdfjs";
import type { Font, FontGlyph } from "@/lib/documents/pdf/set-text";

/** Whether a viewer shows the optional content that pdf.js describes so. */
export type LayerTest = (layer: unknown) => boolean;

type Numbers = ArrayLike<number>;
/** pdf.js gives each operator's arguments untyped, so each handler declares what it gets. */
type Handlers = Record<string, ((...args: never[]) => void) | undefined>;

/** A rectangle's path is a move, three or four lines and a close: at most this many numbers. */
const RECTANGLE_PATH_LENGTH = 16;
const DRAWS = /^(?:constructPath|showText|shadingFill|paintFormXObjectBegin|save)$/;
const ENDS_STATE = /^(?:restore|paintFormXObjectEnd)$/;

/** Runs a page's drawing operators, leaving out annotations, which are not the author's text. */
export async function paintPage(page: PDFPageProxy, showsLayer: LayerTest): Promise<Painter> {
  const { AnnotationMode, OPS } = await loadPdfjs();
  const names = new Map<number, string>(Object.entries(OPS).map(([name, code]) => [code, name]));
  const list = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const painter = new Painter(
    { left: 0, top: 0, right: width, bottom: height },
    matrixOf(transform),
  );
  const fontNamed = (id: string): Font => {
    const font: unknown = page.commonObjs.has(id) ? page.commonObjs.get(id) : null;
    return typeof font === "object" && font !== null ? describeFont(font) : {};
  };
  const handlers: Handlers = {
    ...stateHandlers(painter, fontNamed, showsLayer),
    ...shapeHandlers(painter, names),
    ...textHandlers(painter, fontNamed),
  };

  // Pictures are not decoded, and pdf.js then leaves them out of the list. What remains of one is
  // the transform that placed it, with nothing drawn under it.
  let isTransformUnused = false;
  for (const [index, code] of list.fnArray.entries()) {
    const name = names.get(code) ?? "";
    if (isTransformUnused && ENDS_STATE.test(name)) painter.placePicture();
    if (name === "transform") isTransformUnused = true;
    else if (isTransformUnused && (DRAWS.test(name) || ENDS_STATE.test(name)))
      isTransformUnused = false;
    handlers[name]?.(...((list.argsArray[index] ?? []) as never[]));
  }
  if (isTransformUnused) painter.placePicture();
  return painter;
}

/** A copy, because pdf.js decodes each of these from a buffer whenever it is asked. */
function describeFont({
  name,
  bold,
  vertical,
  isType3Font,
  fontMatrix,
  defaultVMetrics,
}: Font): Font {
  return { name, bold, vertical, isType3Font, fontMatrix, defaultVMetrics };
}

function stateHandlers(
  painter: Painter,
  fontNamed: (id: string) => Font,
  showsLayer: LayerTest,
): Handlers {
  const setParameter = ([key, value]: [string, unknown]): void => {
    const { state } = painter;
    if (key === "ca") state.fillOpacity = Number(value);
    if (key === "CA") state.strokeOpacity = Number(value);
    if (key === "BM") state.isBlended = value !== "source-over";
    if (key === "Font") {
      const [id, size] = value as [string, number];
      [state.font, state.fontSize] = [fontNamed(id), size];
    }
  };
  return {
    save: () => painter.save(),
    restore: () => painter.restore(),
    transform: (...matrix: Matrix) => painter.transform(matrix),
    paintFormXObjectBegin: (matrix: Numbers | null, box: Numbers | null) => {
      painter.save();
      if (matrix) painter.transform(matrixOf(matrix));
      if (box) painter.clipTo(boxOf(box));
    },
    paintFormXObjectEnd: () => painter.restore(),
    setGState: (parameters: [string, unknown][]) => parameters.forEach(setParameter),
    setFillRGBColor: (colour: string) => (painter.state.fill = colourOf(colour)),
    setStrokeRGBColor: (colour: string) => (painter.state.stroke = colourOf(colour)),
    setFillColorN: () => (painter.state.fill = null),
    setStrokeColorN: () => (painter.state.stroke = null),
    beginMarkedContent: () => painter.hiddenLayers.push(false),
    beginMarkedContentProps: (tag: string, layer: unknown) =>
      painter.hiddenLayers.push(tag === "OC" && !showsLayer(layer)),
    endMarkedContent: () => painter.hiddenLayers.pop(),
  };
}

function shapeHandlers(painter: Painter, names: Map<number, string>): Handlers {
  let clipsNextPath = false;
  return {
    clip: () => (clipsNextPath = true),
    eoClip: () => (clipsNextPath = true),
    shadingFill: () => painter.fillWithShading(),
    constructPath: (code: number, [path]: [Numbers | null], bounds: Numbers | null) => {
      if (path && bounds) {
        const isRectangle = path.length <= RECTANGLE_PATH_LENGTH;
        if (/fill/i.test(names.get(code) ?? "")) painter.fillShape(boxOf(bounds), isRectangle);
        if (clipsNextPath) painter.clipTo(boxOf(bounds));
      }
      clipsNextPath = false;
    },
  };
}

function textHandlers(painter: Painter, fontNamed: (id: string) => Font): Handlers {
  const fonts = new Map<string, Font>();
  return {
    beginText: () => painter.setTextMatrix(IDENTITY),
    setTextMatrix: (matrix: Numbers) => painter.setTextMatrix(matrixOf(matrix)),
    moveText: (x: number, y: number) => painter.startLine(x, y),
    setLeadingMoveText: (x: number, y: number) => {
      painter.state.leading = -y;
      painter.startLine(x, y);
    },
    nextLine: () => painter.startLine(0, -painter.state.leading),
    setFont: (id: string, size: number) => {
      const font = fonts.get(id) ?? fontNamed(id);
      fonts.set(id, font);
      [painter.state.font, painter.state.fontSize] = [font, size];
    },
    setLeading: (leading: number) => (painter.state.leading = leading),
    setCharSpacing: (spacing: number) => (painter.state.charSpacing = spacing),
    setWordSpacing: (spacing: number) => (painter.state.wordSpacing = spacing),
    setHScale: (percent: number) => (painter.state.horizontalScale = percent / 100),
    setTextRise: (rise: number) => (painter.state.rise = rise),
    setTextRenderingMode: (mode: number) => (painter.state.renderingMode = mode),
    showText: (items: (FontGlyph | number)[]) => painter.showText(items),
  };
}

function matrixOf(numbers: Numbers): Matrix {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = Array.from(numbers);
  return [a, b, c, d, e, f];
}

function boxOf(numbers: Numbers): Box {
  const [left = 0, top = 0, right = 0, bottom = 0] = Array.from(numbers);
  return { left, top, right, bottom };
}

/** From "#rrggbb". */
function colourOf(hex: string): number {
  return Number.parseInt(hex.slice(1), 16);
}
