import { blockText } from "@/lib/documents/blocks";
import { escapeInline } from "@/lib/formats/escape-markdown";
import { sourceKey } from "@/lib/formats/source-id";
import { itemAt } from "@/lib/text/item-at";
import { type Change, dropsNoteAt } from "../changes/change";
import { changesIn } from "../changes/plan-changes";
import type { Layout } from "../layout";

/** Removes each footnote that has lost its last mark. */
export function orphanedNotes({ document, markup }: Layout, changes: Change[]): Change[] {
  const [dropped, kept] = [new Set<string>(), new Set<string>()];
  for (const { at, label } of markup.noteMarks) {
    const isDropped = changesIn(changes, [at, at]).some((change) => dropsNoteAt(change, at));
    (isDropped ? dropped : kept).add(label);
  }
  return [...markup.noteOfBlock]
    .filter(([, label]) => dropped.has(label) && !kept.has(label))
    .map(([index]) => ({ span: itemAt(document.blocks, index).span, inserted: [] }));
}

/** Cites by footnote. One that names a page too would be wrong for another claim, so is not reused. */
export class Footnotes {
  private readonly labelOfSource = new Map<string, string>();
  private readonly taken: Set<string>;
  private readonly added: string[] = [];

  constructor({ document, markup }: Layout, removed: Change[]) {
    this.taken = new Set(markup.noteOfBlock.values());
    const gone = new Set(removed.map(({ span }) => span));
    for (const [index, label] of markup.noteOfBlock) {
      const block = itemAt(document.blocks, index);
      const words = blockText(document, block).replace(/^\[|\]?\.?$/g, "");
      if (!gone.has(block.span)) this.labelOfSource.set(sourceKey(words), label);
    }
  }

  markFor(sourceId: string): string {
    let label = this.labelOfSource.get(sourceKey(sourceId));
    if (label === undefined) {
      let number = this.taken.size + 1;
      while (this.taken.has(String(number))) number++;
      label = String(number);
      this.taken.add(label);
      this.labelOfSource.set(sourceKey(sourceId), label);
      this.added.push(`[^${label}]: ${escapeInline(sourceId)}`);
    }
    return `[^${label}]`;
  }

  /** The chapter with the new footnotes at its end. */
  appendTo(markdown: string): string {
    if (this.added.length === 0) return markdown;
    const lineEnd = /\r\n?|\n/.exec(markdown)?.[0] ?? "\n";
    const ended = markdown.endsWith(lineEnd) ? markdown : markdown + lineEnd;
    const endsInNote = /(?:^|[\r\n])\[\^.*\s$/.test(ended.slice(-1000).replaceAll("\r\n", "\n"));
    return ended + (endsInNote ? "" : lineEnd) + this.added.join(lineEnd) + lineEnd;
  }
}
