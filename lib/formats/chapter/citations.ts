import { blockText } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { citedInMark } from "./cited-in-mark";
import type { Markup } from "./markup";
import type { Role } from "./roles";
import type { SourceIds } from "./source-ids";
import { masked } from "./spans";

export type CitationForm = "brackets" | "parentheses" | "at-sign" | "footnote" | "other";

export interface Citation {
  /** Empty for a footnote's mark, which the reading does not show. */
  span: Span;
  /** None for a footnote that names no source. */
  sourceIds: string[];
  form: CitationForm;
}

const IN_BRACKETS = /\^?\[\[([^[\]]{1,300})\]\]|\^?\[([^[\]]{1,300})\]|【([^【】]{1,300})】/g;
const IN_PARENTHESES = /[(（]((?:[^()（）]|\([^()]{0,80}\)){1,300})[)）]/g;
/** A line or a last sentence such as "Source: SRC-001, p. 4". */
const CREDIT = /(?<=^|[.!?] )(?:Sources?|Citations?|References?): ?([^\n\t]{1,300})$/gm;
const WHOLE_CELL = /(?<=\t)[^\t\n]{1,100}(?=\t|$)/gm;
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

/** Keeps the earlier of two that overlap, and of two that start together the longer. */
function inOrder(citations: Citation[]): Citation[] {
  const kept: Citation[] = [];
  const width = ({ span }: Citation): number =>
    span[1] === span[0] ? Infinity : span[1] - span[0];
  citations.sort((one, other) => one.span[0] - other.span[0] || width(other) - width(one) || 0);
  for (const citation of citations) {
    const previous = kept.at(-1);
    if (!previous || previous.span[1] <= citation.span[0]) kept.push(citation);
    else previous.sourceIds.push(...citation.sourceIds);
  }
  return kept;
}

interface Reading {
  document: Document;
  markup: Markup;
  roles: Role[];
}

/** Every citation outside code, in reading order. */
export function findCitations(chapter: Reading, ids: SourceIds): Citation[] {
  const { document, markup } = chapter;
  const codeBlocks = document.blocks.filter(({ kind }) => kind === "code").map(({ span }) => span);
  const text = masked(masked(document.text, markup.code, "·"), codeBlocks, " ");
  const citations: Citation[] = [];
  const add = (span: Span, sourceIds: string[], form: CitationForm): void => {
    const isInOneBlock = !text.slice(...span).includes("\n\n");
    if (sourceIds.length > 0 && isInOneBlock) citations.push({ span, sourceIds, form });
  };
  const spanOf = ({ 0: mark, index }: RegExpExecArray): Span => [index, index + mark.length];
  const brackets = [...text.matchAll(IN_BRACKETS)].map((match) => ({
    span: spanOf(match),
    inside: match[1] ?? match[2] ?? match[3] ?? "",
    // As in rows[0], where only a sure id makes a citation.
    isIndex: /[\w\]]/.test(text.charAt(match.index - 1)) && !/[A-Z@]/.test(match[0]),
  }));

  // Square brackets go first, because the ids in them show what the chapter's ids look like.
  for (const { span, inside, isIndex } of brackets) {
    // Inside HTML, the reading shows a link such as [@name](address) as it was typed.
    const isLink = text.startsWith("(http", span[1]);
    const cited = citedInMark(inside, ids, isIndex || isLink ? "prose" : "brackets");
    for (const id of cited) ids.learn(id);
    add(span, cited, inside.includes("@") ? "at-sign" : "brackets");
  }
  const parentheses = [...text.matchAll(IN_PARENTHESES)];
  const citedBy = (match: RegExpExecArray): string[] =>
    citedInMark(itemAt(match, 1).replace(/[[\]]|\.$/g, ""), ids, "parentheses");
  for (const id of parentheses.flatMap(citedBy)) ids.learn(id);
  for (const match of parentheses) add(spanOf(match), citedBy(match), "parentheses");
  for (const match of text.matchAll(CREDIT)) add(spanOf(match), citedBy(match), "other");
  for (const match of text.matchAll(WHOLE_CELL)) {
    add(spanOf(match), citedInMark(match[0], ids, "prose"), "other");
  }
  for (const span of markup.links) {
    add(span, citedInMark(text.slice(...span), ids, "prose"), "brackets");
  }

  const notes = sourcesOfNotes(chapter, ids);
  const citedByNote = (label: string): string[] => {
    const named = notes.get(`^${label.toLowerCase()}`) ?? [];
    return named.length > 0 ? [...named] : ids.namedIn(label, "parentheses");
  };
  for (const { at, label } of markup.noteMarks) {
    citations.push({ span: [at, at], sourceIds: citedByNote(label), form: "footnote" });
  }
  for (const { span, inside, isIndex } of brackets) {
    // The reading shows the mark of a footnote that was never written.
    if (/^\^\S+$/.test(inside)) {
      citations.push({ span, sourceIds: citedByNote(inside.slice(1)), form: "other" });
    } else if (NUMBERS.test(inside) && !(isIndex && text[span[0] - 1] !== "]")) {
      const cited = numbersIn(inside).flatMap((number) => notes.get(number) ?? []);
      add(span, cited, "other");
    }
  }
  return inOrder(citations);
}
