import { itemAt } from "@/lib/text/item-at";
import { countUpTo } from "@/lib/text/sorted";

/** Each keeps its own line end. One that has been dropped is null. */
type Lines = (string | null)[];

const BLANK = /^[\s>]*$/;
const ONLY_MARKS = /^(?:[\s>#*+-]|\d{1,9}[.)]|\[\^[^\s\]]+\]:)*$|^[\s>]*\|[\s|]*$/;
const EMPTY_ELEMENT = /^\s*<(li|p|tr)>(?:<\/?td>|\s)*<\/\1>\s*$/;
const BULLET = /^([ \t>]*)([-*+]|\d{1,9}[.)])(?:[ \t]+|(?=[\r\n]|$))/;
const TABLE_RULE = /^[ \t>]*(?=.*\|)[ \t|:]*-[\s|:-]*$/;
const UNDERLINE = /^[ \t>]*(?:=+|-+)\s*$/;

/** How much further in a line starts than an item's bullet does. 0 for one outside its list. */
function indentPast(bullet: RegExpExecArray, line: string): number {
  const margin = itemAt(bullet, 1);
  const rest = line.startsWith(margin) ? line.slice(margin.length) : "";
  return /^(?: {2}|\t)[ \t]*/.exec(rest)?.[0].length ?? 0;
}

/** The indexes of the lines after one, but for those that are blank or dropped. */
function* filledLinesAfter(lines: Lines, index: number): Iterable<[number, string]> {
  for (let next = index + 1; next < lines.length; next++) {
    const line = lines[next];
    if (line && !BLANK.test(line)) yield [next, line];
  }
}

/** What was under a removed item moves up: a paragraph takes its bullet, a list its depth. */
function promoteChildren(lines: Lines, index: number, bullet: RegExpExecArray): boolean {
  const depth = itemAt(bullet, 1).length;
  let shift: number | null = null;
  for (const [next, line] of filledLinesAfter(lines, index)) {
    const indent = indentPast(bullet, line);
    if (indent === 0) break;
    const content = line.slice(depth + indent);
    if (shift === null && BULLET.exec(content)?.[1] !== "") {
      lines[next] = bullet[0] + content;
      return true;
    }
    shift ??= indent;
    lines[next] = line.slice(0, depth) + line.slice(depth + Math.min(indent, shift));
  }
  return false;
}

/** Each later item of a numbered list takes the number of the one before it. */
function renumber(lines: Lines, index: number, bullet: RegExpExecArray): void {
  let free = itemAt(bullet, 2);
  for (const [next, line] of filledLinesAfter(lines, index)) {
    if (indentPast(bullet, line) > 0) continue;
    const [, indent = "", marker = ""] = BULLET.exec(line) ?? [];
    if (indent !== bullet[1] || !/\d/.test(marker) || marker === free) return;
    lines[next] = indent + free + line.slice(indent.length + marker.length);
    free = marker;
  }
}

function dropLine(lines: Lines, index: number): void {
  const line = lines[index] ?? "";
  if (!ONLY_MARKS.test(line) && !EMPTY_ELEMENT.test(line)) return;
  // A table cannot do without its first row.
  if (TABLE_RULE.test(lines[index + 1] ?? "")) return;
  const bullet = BULLET.exec(line);
  if (bullet && !promoteChildren(lines, index, bullet) && /\d/.test(itemAt(bullet, 2))) {
    renumber(lines, index, bullet);
  }
  if (BLANK.test(line) && UNDERLINE.test(lines[index + 1] ?? "")) lines[index + 1] = null;
  lines[index] = null;

  let [before, after] = [index, index];
  while (lines[before] === null) before--;
  while (lines[after] === null) after++;
  const [above, below] = [lines[before] ?? "", lines[after] ?? ""];
  if (!BLANK.test(above) || !BLANK.test(below)) return;
  // Of two blank lines, the one that is inside a quotation goes.
  const dropsAbove = below === "" || (above.includes(">") && !below.includes(">"));
  const dropped = dropsAbove ? before : after;
  if (dropped >= 0 && dropped < lines.length) lines[dropped] = null;
}

/** Drops the lines at these offsets, where nothing is left but a bullet or the like. */
export function withoutEmptiedLines(markdown: string, offsets: number[]): string {
  if (offsets.length === 0) return markdown;
  const found = Array.from(markdown.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g));
  const starts = found.map(({ index }) => index);
  const lines: Lines = found.map(([line]) => line);
  const emptied = new Set(offsets.map((offset) => countUpTo(starts, offset) - 1));
  // From the end, so that an item's children have gone before it asks what is under it.
  for (const index of [...emptied].reverse()) dropLine(lines, index);
  return lines.join("");
}
