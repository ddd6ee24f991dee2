import { lettersOf } from "@/lib/formats/lists/table";

/** One candidate as its file gives it, before anything is checked. */
export interface Entry {
  /** For messages: "line 4" or "entry 3". */
  place: string;
  names: readonly string[];
  values: unknown[];
}

const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;
const LABELLED = /^\**([\p{L}_ ]{3,20})\**:\**\s*(.*)$/u;
const IN_ORDER = ["subject", "relationship", "object", "quote"];

/** "[subject | relationship | object | quote]". The quote may hold a bar of its own. */
function barredValues(line: string): string[] | null {
  const cells = line
    .replace(/^\[(.*)\],?$/, "$1")
    .replace(/^\|(.*)\|$/, "$1")
    .split("|");
  if (cells.length < IN_ORDER.length) return null;
  const values = [...cells.slice(0, 3), cells.slice(3).join("|")];
  return values.map(lettersOf).join() === IN_ORDER.join() ? null : values;
}

/** The two lists that the method's prompts get from a chat: barred lines, and "quote: …" lines. */
export function typedEntries(text: string, labels: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  let open: { place: string; names: string[]; values: string[] } | null = null;
  for (const [at, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.replace(BULLET, "").trim();
    const place = `line ${at + 1}`;
    const [, label = "", value = ""] = LABELLED.exec(line) ?? [];
    const name = lettersOf(label);
    if (labels.includes(name)) {
      if (open === null || open.names.includes(name)) {
        open = { place, names: [], values: [] };
        entries.push(open);
      }
      open.names.push(name);
      open.values.push(value);
    } else {
      const values = barredValues(line);
      if (values !== null) entries.push({ place, names: IN_ORDER, values });
    }
  }
  return entries;
}
