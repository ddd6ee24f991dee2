import type { Document, LineBoxes } from "@/lib/documents/document";
import { hasRightToLeft } from "@/lib/documents/pdf/direction";
import { type Box, rotation, transformBox } from "@/lib/documents/pdf/geometry";
import type { Line, Word } from "@/lib/documents/pdf/layout";
import type { Span } from "@/lib/text/span";

/** Half points are fine enough for a highlight, and whole numbers keep the stored map short. */
const STEPS_TO_A_POINT = 2;
const steps = (points: number): number => Math.round(points * STEPS_TO_A_POINT);

export function startLineBoxes(offset: number, line: Line): LineBoxes {
  return [offset, line.angle, steps(line.top), steps(line.bottom - line.top)];
}

/** `length` counts the word's characters and the space after it. */
export function addWordBox(boxes: LineBoxes, word: Word, length: number): void {
  const [from, to] = hasRightToLeft(word.text) ? [word.right, word.left] : [word.left, word.right];
  boxes.push(length, steps(from), steps(to - from));
}

/** Where a span stands on a page, counted from 1: a box for each line, in points from the top left. */
export function boxesOnPage({ pages, text }: Document, page: number, [start, end]: Span): Box[] {
  return (pages[page - 1]?.lines ?? []).flatMap(([offset, angle, top, height, ...words]) => {
    const edges: number[] = [];
    for (let index = 0; index < words.length && offset < end; index += 3) {
      const [length = 0, from = 0, width = 0] = words.slice(index, index + 3);
      const letters = text.slice(offset, offset + length).trimEnd().length;
      const [first, last] = [Math.max(start - offset, 0), Math.min(end - offset, letters)];
      if (first < last)
        edges.push(from + (width * first) / letters, from + (width * last) / letters);
      offset += length;
    }
    if (edges.length === 0) return [];
    const upright = {
      left: Math.min(...edges) / STEPS_TO_A_POINT,
      right: Math.max(...edges) / STEPS_TO_A_POINT,
      top: top / STEPS_TO_A_POINT,
      bottom: (top + height) / STEPS_TO_A_POINT,
    };
    return [transformBox(rotation(angle), upright)];
  });
}
