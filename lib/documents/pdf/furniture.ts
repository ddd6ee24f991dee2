// Running headers, footers and page numbers: what stands at a page's edge, apart from its text, and
// comes again on the pages nearby.
import { boxAround } from "@/lib/documents/pdf/geometry";
import { type BodyStyle, type Line, textOf } from "@/lib/documents/pdf/layout";
import { rowsOf } from "@/lib/documents/pdf/lines";
import {
  areInStep,
  isOnlyPageNumber,
  type Numeral,
  numeralsIn,
} from "@/lib/documents/pdf/page-numbers";
import type { PageContent } from "@/lib/documents/pdf/read-page";
import { itemAt } from "@/lib/text/item-at";

export interface Furniture {
  rows: Line[][];
  number: Numeral | undefined;
}

interface EdgeRow {
  pieces: Line[];
  /** From the nearer edge of the page, in points; below zero at the foot. */
  place: number;
  /** Its words without their numbers. */
  wording: string;
  numerals: Numeral[];
  /** More than a line's spacing parts it from the next row inward. */
  standsApart: boolean;
  isLast: boolean;
}

/** As a share of the page's height. LaTeX's widest margins put the number this far in. */
const MARGIN = 0.2;
const MOST_ROWS = 4;
/** Left and right pages differ, and a plate or a blank page may come between. */
const NEIGHBOURS = [-2, 2, -1, 1, -4, 4, -3, 3];
/** In points: how far a scanned page may have slipped. */
const SLIP = 6;

export function findFurniture(pages: PageContent[], style: BodyStyle): Furniture[] {
  const edges = pages.map((page) => edgesOf(page, style));
  return edges.map((own, page) => {
    const nearby = NEIGHBOURS.map((distance) => ({
      distance,
      rows: edges[page + distance]?.flat() ?? [],
    }));
    const numberIn = ({ numerals }: EdgeRow): Numeral | undefined =>
      numerals.find((numeral) =>
        nearby.some(({ distance, rows }) =>
          rows.some((row) => row.numerals.some((other) => areInStep(numeral, other, distance))),
        ),
      );
    const recurs = (row: EdgeRow): boolean =>
      nearby.some(({ distance, rows }) => rows.some((other) => isEchoOf(row, other, distance)));

    const rows = own.flatMap((edge) => {
      const firstOther = edge.findIndex(
        (row, index) => !recurs(row) && !(index === 0 && isBareNumber(row)),
      );
      const recurring = firstOther < 0 ? edge : edge.slice(0, firstOther);
      // The only text of a page is its body, unless it is a stamp on a scan.
      const mayBeLast = itemAt(pages, page).isPicture;
      const innermost = recurring.findLastIndex(
        (row) => row.standsApart && (!row.isLast || mayBeLast || isBareNumber(row)),
      );
      return recurring.slice(0, innermost + 1);
    });
    const bare = rows.find(isBareNumber);
    const number =
      (bare && numberIn(bare)) ?? rows.map(numberIn).find(Boolean) ?? bare?.numerals[0];
    return { rows: rows.map(({ pieces }) => pieces), number };
  });
}

/** The rows at the head and those at the foot, each from the edge inward. */
function edgesOf({ pieces, box }: PageContent, style: BodyStyle): EdgeRow[][] {
  const downward = rowsOf(pieces);
  const reach = MARGIN * (box.bottom - box.top);
  const inward = (rows: Line[][], edge: number): EdgeRow[] =>
    rows.slice(0, MOST_ROWS).flatMap((row, index) => {
      const { baseline, size } = itemAt(row, 0);
      // Larger type is a title, though slides may repeat theirs.
      if (Math.abs(baseline - edge) > reach || size > 1.35 * style.size) return [];
      const [own, next] = [boxAround(row), boxAround(rows[index + 1] ?? [])];
      const clearance = Math.max(next.top - own.bottom, own.top - next.bottom);
      return {
        pieces: row,
        place: baseline - edge,
        wording: row
          .map(textOf)
          .join("")
          .replace(/[\p{N}\s]/gu, ""),
        numerals: row.flatMap(numeralsIn),
        standsApart: clearance > (Math.min(style.leading, 1.5) - 0.7) * style.size,
        isLast: index === rows.length - 1,
      };
    });
  return [inward(downward, box.top), inward(downward.toReversed(), box.bottom)];
}

/** A header that names the section changes its words, but its number keeps step with the pages. */
function isEchoOf(row: EdgeRow, other: EdgeRow, distance: number): boolean {
  if (Math.abs(row.place - other.place) > SLIP) return false;
  if (row.wording === other.wording) return /\p{L}/u.test(row.wording);
  const startsWithMark = ({ pieces: [first] }: EdgeRow): boolean =>
    first !== undefined && itemAt(first.words, 0).baseline < first.baseline - 1;
  // One footnote to a page keeps step as well.
  if (startsWithMark(row) || (row.place < 0 && /\.$/.test(row.wording))) return false;
  return row.numerals.some((own) =>
    other.numerals.some((numeral) => areInStep(own, numeral, distance)),
  );
}

function isBareNumber({ pieces }: EdgeRow): boolean {
  return isOnlyPageNumber(pieces.map(textOf).join(" "));
}
