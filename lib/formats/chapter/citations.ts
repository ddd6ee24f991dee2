import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { citedInMark } from "./cited-in-mark";
import { type Bracketed, citationsByNote, type Reading } from "./note-citations";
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
  const brackets = [...text.matchAll(IN_BRACKETS)].map((match): Bracketed => ({
    span: spanOf(match),
    inside: match[1] ?? match[2] ?? match[3] ?? "",
    isIndex: /\w/.test(text.charAt(match.index - 1)) && !/[A-Z@]/.test(match[0]),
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
    add(spanOf(match), citedInMark(match[0], ids, "cell"), "other");
  }
  for (const span of markup.links) {
    add(span, citedInMark(text.slice(...span), ids, "prose"), "brackets");
  }

  return inOrder([...citations, ...citationsByNote(chapter, ids, brackets)]);
}
