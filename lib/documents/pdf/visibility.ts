import { type Box, holdsPoint, type Point } from "@/lib/documents/pdf/geometry";

/** Something painted, which text may stand on. A picture or a pattern has no one colour. */
export interface Backdrop extends Box {
  colour: number | null;
  isPicture: boolean;
}

export interface Ink {
  /** As 0xrrggbb, or null for a pattern. */
  colour: number | null;
  /** Neither filled nor outlined, as the text that OCR lays over a scan is. */
  isUnpainted: boolean;
  opacity: number;
  clip: Box;
  isInHiddenLayer: boolean;
}

export interface Canvas {
  page: Box;
  /** In the order in which they were painted. */
  backdrops: Backdrop[];
}

/** The smallest print is 4 points, and a shrunken chart's labels go down to half of that. */
const SMALLEST_LEGIBLE_SIZE = 1.5;
/** The palest watermarks have twice this. */
const FAINTEST_OPACITY = 0.04;
/** Out of 255, in the channel that differs most: #f4f4f4 cannot be read on white. */
const LEAST_CONTRAST = 12;
/** Bounds the work on a drawing of a million shapes. Text stands on what was painted just before. */
const MOST_BACKDROPS_SEARCHED = 2000;
const PAPER = 0xffffff;

/** Why nobody would see text whose middle is at `point`, in plain words; null if they would. */
export function whyUnseen(canvas: Canvas, ink: Ink, point: Point, size: number): string | null {
  if (!holdsPoint(canvas.page, point)) return "off the page";
  if (ink.isInHiddenLayer) return "in a layer that is switched off";
  if (!holdsPoint(ink.clip, point)) return "cropped out of view";
  if (size < SMALLEST_LEGIBLE_SIZE) return "too small to read";
  return null;
}

/** Whether ink of this kind leaves no mark, wherever it is put. */
export function isInvisible({ isUnpainted, opacity }: Ink): boolean {
  return isUnpainted || opacity < FAINTEST_OPACITY;
}

/** Why the ink does not show against what is behind it; null if it does. */
export function whyBlendsIn({ backdrops }: Canvas, { colour }: Ink, point: Point): string | null {
  if (colour === null) return null;
  const oldest = Math.max(0, backdrops.length - MOST_BACKDROPS_SEARCHED);
  let behind: number | null = oldest === 0 ? PAPER : null;
  for (let index = backdrops.length - 1; index >= oldest; index--) {
    const backdrop = backdrops[index];
    if (!backdrop || !holdsPoint(backdrop, point)) continue;
    behind = backdrop.colour;
    break;
  }
  if (behind === null || contrast(colour, behind) >= LEAST_CONTRAST) return null;
  return behind === PAPER ? "white on white" : "in the colour of its background";
}

function contrast(first: number, second: number): number {
  const difference = (shift: number): number =>
    Math.abs(((first >> shift) & 255) - ((second >> shift) & 255));
  return Math.max(difference(0), difference(8), difference(16));
}
