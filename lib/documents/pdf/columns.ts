import { widthOf } from "@/lib/documents/pdf/geometry";
import type { Line } from "@/lib/documents/pdf/layout";
import { rowsOf, wereDrawnInTurn } from "@/lib/documents/pdf/lines";
import { commonest, runsOf } from "@/lib/documents/pdf/tally";
import { PIECE_GAP } from "@/lib/documents/pdf/words";
import { itemAt } from "@/lib/text/item-at";

/** A strip of white at `x`, with prose on both sides, down a run of rows. */
interface Gutter {
  x: number;
  rows: Line[][];
  /** How many lines of prose stand beside it. */
  strength: number;
}

/** In ems. A newspaper's column has 14; the cells of a table and the labels of a list have fewer. */
const NARROWEST_PROSE = 9;
/** Lines on each side. Where a file draws straight across the gap, it takes more to believe in it. */
const FEWEST_LINES = { drawnApart: 2, drawnAcross: 5 };
/** These two bound the work on a page that is a chart or a map. No page of prose comes near them. */
const MOST_EDGES_TRIED = 12;
const DEEPEST_DIVISION = 8;

/** Divides a page into columns and the stretches that span them, in reading order. */
export function columnsOf(pieces: Line[], isRightToLeft: boolean, depth = 0): Line[][] {
  if (pieces.length === 0) return [];
  const rows = rowsOf(pieces);
  const gutter = depth < DEEPEST_DIVISION ? strongestGutter(rows) : undefined;
  if (!gutter) return [pieces];

  const beside = gutter.rows.flat();
  const sides = [
    beside.filter(({ left }) => left < gutter.x),
    beside.filter(({ left }) => left >= gutter.x),
  ];
  if (isRightToLeft) sides.reverse();
  const first = rows.indexOf(itemAt(gutter.rows, 0));
  const above = rows.slice(0, first).flat();
  const below = rows.slice(first + gutter.rows.length).flat();
  return [above, ...sides, below].flatMap((part) => columnsOf(part, isRightToLeft, depth + 1));
}

function strongestGutter(rows: Line[][]): Gutter | undefined {
  let strongest: Gutter | undefined;
  for (const x of placesToTry(rows.flat())) {
    const isClear = (row: Line[]): boolean =>
      row.every(({ left, right }) => left >= x || right <= x);
    for (const run of runsOf(rows, (row, [first = []]) => isClear(row) && isClear(first))) {
      const strength = strengthOf(run, x);
      if (strength > (strongest?.strength ?? 0)) strongest = { x, rows: run, strength };
    }
  }
  return strongest;
}

/** A gutter lies just outside an edge at which many lines start or end. */
function placesToTry(pieces: Line[]): number[] {
  const margin = ((commonest(pieces, ({ size }) => size) ?? 0) * PIECE_GAP) / 2;
  const counts = new Map<number, number>();
  for (const { left, right } of pieces.filter(isProse)) {
    for (const x of [Math.round(left - margin), Math.round(right + margin)]) {
      counts.set(x, (counts.get(x) ?? 0) + 1);
    }
  }
  const byCount = [...counts].sort((first, second) => second[1] - first[1]);
  return byCount.slice(0, MOST_EDGES_TRIED).map(([x]) => x);
}

function strengthOf(rows: Line[][], x: number): number {
  let [onLeft, onRight, facing, drawnAcross] = [0, 0, 0, 0];
  for (const row of rows) {
    const left = row.findLast((piece) => piece.left < x);
    const right = row.find((piece) => piece.left >= x);
    if (left && isProse(left)) onLeft++;
    if (right && isProse(right)) onRight++;
    if (left && right) facing++;
    if (left && right && wereDrawnInTurn(left, right)) drawnAcross++;
  }
  const fewest =
    drawnAcross > facing / 2
      ? Math.max(FEWEST_LINES.drawnAcross, facing / 2)
      : FEWEST_LINES.drawnApart;
  return Math.min(onLeft, onRight) >= fewest ? onLeft + onRight : 0;
}

function isProse(piece: Line): boolean {
  return widthOf(piece) >= NARROWEST_PROSE * piece.size;
}
