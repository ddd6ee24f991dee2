import { blockText } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import type { Span } from "@/lib/text/span";
import type { Citation } from "./citations";
import { citedInMark } from "./cited-in-mark";
import type { Markup } from "./markup";
import type { Role } from "./roles";
import type { SourceIds } from "./source-ids";

export interface Reading {
  document: Document;
  markup: Markup;
  roles: Role[];
}

/** Words between square brackets. */
export interface Bracketed {
  span: Span;
  inside: string;
  /** As in rows[0], where only a sure id makes a citation. */
  isIndex: boolean;
}

const NUMBERS = /^\d{1,3}(?:\s?[,;–-]\s?\d{1,3})*$/;
const ENTRY_NUMBER = /^\[?(\d{1,3})[\].)]/;

/** The sources named by each footnote, under "^label", and by each numbered reference. */
function sourcesOfNotes(chapter: Reading, ids: SourceIds): Map<string, string[]> {
  const { document, markup, roles } = chapter;
  const sources = new Map<string, string[]>();
  for (const [index, block] of document.blocks.entries()) {
    const note = markup.noteOfBlock.get(index);
    if (note === undefined && roles[index] !== "reference") continue;
    const entries =
      note === undefined
        ? `${block.marker ?? ""}${document.text.slice(...block.span)}`.split(/\n(?=\[\d)/)
        : [blockText(document, block)];
    for (const entry of entries) {
      const label =
        note === undefined ? ENTRY_NUMBER.exec(entry.replace("•", ""))?.[1] : `^${note}`;
      if (label === undefined) continue;
      const cited = citedInMark(entry.slice(0, 300).replace(/\.$/, ""), ids, "parentheses");
      const named = [...cited, ...ids.namedIn(entry, "parentheses")];
      sources.set(label, [...(sources.get(label) ?? []), ...named]);
    }
  }
  return sources;
}

function numbersIn(list: string): string[] {
  return list.split(/[,;]/).flatMap((range) => {
    const [first = 0, last = first] = range.split(/[–-]/).map(Number);
    return Array.from({ length: last - first + 1 }, (_, step) => String(first + step));
  });
}

/** The marks that lead to a source by way of a footnote or a numbered reference. */
export function citationsByNote(
  chapter: Reading,
  ids: SourceIds,
  brackets: Bracketed[],
): Citation[] {
  const notes = sourcesOfNotes(chapter, ids);
  const citedByNote = (label: string): string[] => {
    const named = notes.get(`^${label.toLowerCase()}`) ?? [];
    return named.length > 0 ? [...named] : ids.namedIn(label, "parentheses");
  };
  const footnotes = chapter.markup.noteMarks.map(({ at, label }): Citation => ({
    span: [at, at],
    sourceIds: citedByNote(label),
    form: "footnote",
  }));
  const shown = brackets.flatMap(({ span, inside, isIndex }): Citation[] => {
    // The reading shows the mark of a footnote that was never written.
    if (/^\^\S+$/.test(inside))
      return [{ span, sourceIds: citedByNote(inside.slice(1)), form: "other" }];
    const numbers = NUMBERS.test(inside) && !isIndex ? numbersIn(inside) : [];
    const sourceIds = numbers.flatMap((number) => notes.get(number) ?? []);
    return sourceIds.length > 0 ? [{ span, sourceIds, form: "other" }] : [];
  });
  return [...footnotes, ...shown];
}
