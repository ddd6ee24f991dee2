import { childrenNamed, valueAt, type XmlNode } from "@/lib/documents/office/xml";

export interface ListPlace {
  /** From 1. */
  level: number;
  /** As Word shows it, such as "2.1" or "(b)". Null for a bullet. */
  label: string | null;
}

const LEVELS = 9;
const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
/** Past this, letters and Roman numerals would run to any length. */
const LARGEST_SPELLED = 4000;

function roman(count: number): string {
  let numeral = "";
  for (const [letters, value] of ROMAN) {
    numeral += letters.repeat(Math.floor(count / value));
    count %= value;
  }
  return numeral;
}

function spelled(count: number, format = ""): string {
  if (!/Letter|Roman/.test(format) || count < 1 || count > LARGEST_SPELLED) return String(count);
  const letter = String.fromCharCode(0x61 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));
  const small = format.endsWith("Roman") ? roman(count) : letter;
  return format.startsWith("upper") ? small.toUpperCase() : small;
}

function byAttribute(nodes: XmlNode[], name: string): Map<string, XmlNode> {
  return new Map(nodes.map((node) => [node.attributes[name] ?? "", node]));
}

/** Counts numbered paragraphs as Word does, since the file holds none of the numbers. */
export class Numbering {
  private readonly lists: Map<string, XmlNode>;
  private readonly definitions: Map<string, XmlNode>;
  private readonly counts = new Map<string, number[]>();

  constructor(part: XmlNode | undefined) {
    this.lists = byAttribute(childrenNamed(part, "num"), "numId");
    this.definitions = byAttribute(childrenNamed(part, "abstractNum"), "abstractNumId");
  }

  next(listId: string, writtenDepth: number): ListPlace {
    const depth = Math.min(LEVELS - 1, Math.max(0, Math.trunc(writtenDepth) || 0));
    const list = this.lists.get(listId);
    const definitionId = valueAt(list, "abstractNumId") ?? "";
    const levels = byAttribute(childrenNamed(this.definitions.get(definitionId), "lvl"), "ilvl");
    const overrides = byAttribute(childrenNamed(list, "lvlOverride"), "ilvl");
    const valueOf = (at: number, name: string): string | undefined =>
      valueAt(overrides.get(String(at)), "lvl", name) ?? valueAt(levels.get(String(at)), name);
    const startOf = (at: number): number =>
      Number.parseInt(
        valueAt(overrides.get(String(at)), "startOverride") ?? valueOf(at, "start") ?? "1",
        10,
      ) || 0;

    // Lists with one definition count on from each other, unless one says where it starts.
    const key = overrides.size > 0 ? `list ${listId}` : definitionId;
    const counts = (this.counts.get(key) ?? []).slice(0, depth + 1);
    counts[depth] = (counts[depth] ?? startOf(depth) - 1) + 1;
    this.counts.set(key, counts);

    const isBullet = (valueOf(depth, "numFmt") ?? "bullet") === "bullet";
    const label = (valueOf(depth, "lvlText") ?? "")
      .slice(0, 60)
      .replace(/%([1-9])/g, (_, place) => {
        const at = Number(place) - 1;
        return spelled(counts[at] ?? startOf(at), valueOf(at, "numFmt"));
      });
    return { level: depth + 1, label: isBullet ? null : label.trim() || null };
  }
}
