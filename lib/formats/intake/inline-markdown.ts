import type { Document } from "@/lib/documents/document";
import { escapeInline, inlineCode } from "@/lib/formats/escape-markdown";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import { type Span, trimSpan } from "@/lib/text/span";

/** A manuscript that is typed in Courier throughout is not code. */
const GREATEST_SHARE_OF_CODE = 0.8;

/** Word cuts a phrase into runs wherever it was edited. */
function joinedRuns(text: string, runs: Span[]): Span[] {
  const spans: Span[] = [];
  for (const [start, end] of runs) {
    const last = spans.at(-1);
    if (last && last[1] >= start) last[1] = Math.max(last[1], end);
    else spans.push([start, end]);
  }
  return spans.map((span) => trimSpan(text, span));
}

/** The parts of the spans that lie within another. */
function clipped(text: string, spans: Span[], [start, end]: Span): Span[] {
  const first = countWhile(spans.length, (at) => itemAt(spans, at)[1] <= start);
  const last = countWhile(spans.length, (at) => itemAt(spans, at)[0] < end);
  return spans
    .slice(first, last)
    .map((span) => trimSpan(text, [Math.max(start, span[0]), Math.min(end, span[1])]))
    .filter((span) => span[0] < span[1]);
}

/** "footnote 3" is [^3], and "endnote 3" is [^endnote-3]. */
export function noteMark(note: string): string {
  return `[^${note.replace("footnote ", "").replace(" ", "-")}]`;
}

/** Writes a document's words as Markdown, with their code, crossings-out and marks of notes. */
export class InlineMarkdown {
  private readonly text: string;
  private readonly code: Span[];
  private readonly struck: Span[];
  private readonly references: { at: number; note: string }[];

  constructor({ text, blocks, struck = [], typesetting }: Document) {
    this.text = text;
    const code = joinedRuns(text, typesetting?.code ?? []);
    const length = code.reduce((sum, [start, end]) => sum + end - start, 0);
    this.code = length > GREATEST_SHARE_OF_CODE * text.length ? [] : code;
    this.struck = joinedRuns(text, struck);
    // The mark of an empty note would be shown as text.
    const written = new Set(blocks.map(({ note }) => note));
    this.references = (typesetting?.noteReferences ?? []).filter(({ note }) => written.has(note));
  }

  isAllCode(span: Span): boolean {
    const [start, end] = trimSpan(this.text, span);
    const [first] = clipped(this.text, this.code, span);
    return first?.[0] === start && first[1] === end && this.marksIn(span).length === 0;
  }

  write(within: Span): string {
    const marks = this.marksIn(within);
    const styled = [this.code, this.struck].flatMap((spans) => clipped(this.text, spans, within));
    const edges = [within, ...styled].flat();
    const cuts = [...new Set([...edges, ...marks.map(({ at }) => at)])].sort(
      (one, other) => one - other,
    );
    let markdown = "";
    for (const [index, end] of cuts.slice(1).entries()) {
      const span: Span = [itemAt(cuts, index), end];
      const isIn = (spans: Span[]): boolean => clipped(this.text, spans, span).length > 0;
      const words = this.text.slice(...span);
      let written = isIn(this.code) ? inlineCode(words.replace(/\s/g, " ")) : escapeInline(words);
      if (isIn(this.struck)) written = `<del>${written}</del>`;
      // After a note's mark, these would make a link or a note of it.
      if (markdown.endsWith("]")) written = written.replace(/^[(:[]/, "\\$&");
      markdown +=
        written +
        this.marksIn(span)
          .map(({ note }) => noteMark(note))
          .join("");
    }
    return markdown;
  }

  /** A mark follows its words, so one at the start belongs to what went before. */
  private marksIn([start, end]: Span): { at: number; note: string }[] {
    const upTo = (offset: number): number =>
      countWhile(this.references.length, (at) => itemAt(this.references, at).at <= offset);
    return this.references.slice(upTo(start), upTo(end));
  }
}
