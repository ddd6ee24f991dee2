import { blockIndexesIn } from "@/lib/documents/blocks";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import { type Span, trimSpan } from "@/lib/text/span";
import type { Layout } from "../layout";
import type { Change, ChapterEdit } from "./change";
import { type CitationStyle, citing, unciting } from "./citing";
import { removing } from "./removing";
import { rewording } from "./rewording";

function inOrder(text: string, edits: ChapterEdit[]): ChapterEdit[] {
  const sorted = edits
    .map((edit) => ({ ...edit, span: trimSpan(text, edit.span) }))
    .sort((one, other) => one.span[0] - other.span[0]);
  for (const [at, { span }] of sorted.entries()) {
    const floor = sorted[at - 1]?.span[1] ?? 0;
    if (span[0] < floor || span[0] >= span[1] || span[1] > text.length) {
      throw new RangeError(`The edit at ${span.join("-")} has no words, or overlaps another.`);
    }
  }
  return sorted;
}

function isCitation({ inserted }: Change): boolean {
  return inserted[0]?.kind === "citation";
}

/** Changes reach past their edits for spaces and stops, so two may ask for the same character. */
export function withoutOverlaps(changes: Change[]): Change[] {
  changes.sort(
    (one, other) =>
      one.span[0] - other.span[0] ||
      one.span[1] - other.span[1] ||
      Number(isCitation(one)) - Number(isCitation(other)),
  );
  let done = 0;
  return changes.map((change) => {
    const span: Span = [Math.max(done, change.span[0]), Math.max(done, change.span[1])];
    [, done] = span;
    return { ...change, span };
  });
}

/** What must change in the reading for these edits, in reading order. */
export function planChanges(layout: Layout, style: CitationStyle, edits: ChapterEdit[]): Change[] {
  const { document } = layout;
  const changes: Change[][] = [];
  const removals = new Map<number, Span[]>();
  for (const { span, replacement, cites = [], uncites = [] } of inOrder(document.text, edits)) {
    if (replacement?.trim() === "") {
      for (const index of blockIndexesIn(document, span)) {
        removals.set(index, [...(removals.get(index) ?? []), span]);
      }
      continue;
    }
    const reworded = replacement === undefined ? [] : rewording(layout, span, replacement);
    changes.push(reworded, uncites.length > 0 ? unciting(layout, span, uncites) : []);
    for (const citation of cites.length > 0 ? citing(layout, style, span, cites) : []) {
      // The full stop that it was to stand before may be going.
      const at = Math.max(citation.span[0], reworded.at(-1)?.span[1] ?? 0);
      changes.push([{ ...citation, span: [at, at] }]);
    }
  }
  for (const [index, spans] of removals) {
    changes.push(removing(layout, style, itemAt(document.blocks, index), spans));
  }
  return withoutOverlaps(changes.flat());
}

/** The changes that touch a stretch of the reading. Only the one where a change starts gets its new words. */
export function changesIn(changes: Change[], [start, end]: Span): Change[] {
  const first = countWhile(changes.length, (at) => itemAt(changes, at).span[1] < start);
  const last = countWhile(changes.length, (at) => itemAt(changes, at).span[0] <= end);
  return changes
    .slice(first, last)
    .map((change) => (change.span[0] < start ? { ...change, inserted: [] } : change));
}
