import { sourceKey } from "@/lib/formats/source-id";

/** How sure the surroundings make it that a name is a source's. */
export type Setting = "brackets" | "parentheses" | "cell" | "prose";

/** A word with a digit in it, which may have hyphens and full stops inside. */
const CODED_WORD = /(?<![\p{L}\p{N}_-])\p{L}[\p{L}\p{N}_]*(?:[-‐‑–.][\p{L}\p{N}_]+){0,6}/gu;
const USUAL_ID = /^(?:src|source|ref|doc)[-_ ]?[a-z]?\d+[a-z]?$/;
/** Nobody writes a standard's number with a leading zero, but ids are often padded. */
const PADDED_ID = /^\p{L}[\p{L}_-]*[-_]0\d{1,3}$/u;
const BRACKETED_ID = /^\p{L}[\p{L}\p{N}_.-]*(?:[-_]\p{L}?\d+|\d{3})\p{L}?$|^s\d+$/u;
const SLUG = /^\p{L}+(?:[-_]\p{L}+)+$/u;
const NAMES_OF_OTHER_THINGS =
  /^(?:utf|ucs|covid|sars|sha|md|aes|rsa|tls|ipv|ctrl|alt|cmd|shift|omega|fig|figure|table|step|slide|image|lo|obj)(?![a-z])/;

/** "SRC-001" and "SRC-014" are of one family. */
function familyOf(key: string): string | null {
  return /\p{L}/u.test(key) && /\d/.test(key) ? key.replace(/\d+/g, "#") : null;
}

/** Tells a source's id from other names, such as "UTF-8". */
export class SourceIds {
  private readonly known: Set<string>;
  /** Where the sources are named as "annual-report" is, so is one that a chapter invents. */
  private readonly usesSlugs: boolean;
  private readonly families = new Set<string | null>();

  constructor(knownIds: readonly string[]) {
    this.known = new Set(knownIds.map(sourceKey));
    this.usesSlugs = [...this.known].some((key) => SLUG.test(key));
    for (const id of knownIds) this.learn(id);
  }

  /** From now on, ids of the same pattern are taken for sources wherever they stand. */
  learn(id: string): void {
    const family = familyOf(sourceKey(id));
    if (family !== null) this.families.add(family);
  }

  isId(written: string, setting: Setting): boolean {
    const key = sourceKey(written);
    if (this.known.has(key)) {
      if (setting === "brackets") return true;
      // A source may be called "safety", and so may a cell or a word that cites nothing.
      if (setting === "cell" && SLUG.test(key)) return true;
      return setting === "parentheses" ? /\p{L}/u.test(key) : familyOf(key) !== null;
    }
    if (this.families.has(familyOf(key)) || USUAL_ID.test(key)) return true;
    if (setting === "prose" || setting === "cell" || NAMES_OF_OTHER_THINGS.test(key)) return false;
    if (setting === "brackets" && this.usesSlugs && SLUG.test(key)) return true;
    return PADDED_ID.test(key) || (setting === "brackets" && BRACKETED_ID.test(key));
  }

  /** The ids that running text names. */
  namedIn(text: string, setting: Setting): string[] {
    if (!/\d/.test(text)) return [];
    const words = text.match(CODED_WORD) ?? [];
    return words.filter((word) => /\d/.test(word) && this.isId(word, setting));
  }
}

/** Each once, as first written. */
export function distinctIds(ids: readonly string[]): string[] {
  const byKey = new Map<string, string>();
  for (const id of ids) if (!byKey.has(sourceKey(id))) byKey.set(sourceKey(id), id);
  return [...byKey.values()];
}
