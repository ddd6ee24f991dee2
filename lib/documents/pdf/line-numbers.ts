import { type Line, textOf } from "@/lib/documents/pdf/layout";
import { rowsOf } from "@/lib/documents/pdf/lines";
import { itemAt } from "@/lib/text/item-at";

/** A numbered list or table may have as many rows, but then each row is not the rest of a sentence. */
const FEWEST_NUMBERS = 8;

/** Drops the numbers that manuscripts, bills and court papers print beside each line. */
export function withoutLineNumbers(pieces: Line[]): Line[] {
  const rows = rowsOf(pieces);
  const numbered = rows.filter((row) => /^\d{1,5}$/.test(textOf(itemAt(row, 0))));
  if (numbered.length < Math.max(FEWEST_NUMBERS, 0.7 * rows.length)) return pieces;

  const numbers = numbered.map((row) => itemAt(row, 0));
  const values = numbers.map((number) => Number(textOf(number)));
  const inStep = values.filter((value, index) => value - 1 === values[index - 1]);
  const runningOn = numbered.filter(([, line]) => line && /^\p{Ll}.* .* /u.test(textOf(line)));
  if (inStep.length < 0.8 * values.length || runningOn.length < 0.3 * numbered.length)
    return pieces;
  const dropped = new Set(numbers);
  return pieces.filter((piece) => !dropped.has(piece));
}
