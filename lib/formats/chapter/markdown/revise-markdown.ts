import type { Document } from "@/lib/documents/document";
import { definedLabels } from "@/lib/documents/markdown/parse";
import { escapeInline, escapePipes } from "@/lib/formats/escape-markdown";
import type { Span } from "@/lib/text/span";
import type { ChapterEdit } from "../changes/change";
import { citationMark, citationStyleOf } from "../changes/citing";
import { changesIn, planChanges, withoutOverlaps } from "../changes/plan-changes";
import { layoutOf, withoutByteOrderMark } from "../layout";
import { changedTokens } from "./change-tokens";
import { withoutEmptiedLines } from "./emptied-lines";
import { Footnotes, orphanedNotes } from "./footnotes";
import { stretchesOf } from "./stretches";
import { tokensOf } from "./tokens";
import { writeTokens } from "./write-tokens";

/**
 * Makes edits, which must not overlap, in the Markdown that `document` was read from. Only the
 * words that differ are rewritten. `knownSourceIds` are those that the chapter was read with.
 */
export function reviseMarkdown(
  file: string,
  document: Document,
  edits: ChapterEdit[],
  knownSourceIds: string[] = [],
): string {
  const markdown = withoutByteOrderMark(file);
  const cited = edits.flatMap(({ cites }) => cites ?? []);
  const layout = layoutOf(markdown, document, [...knownSourceIds, ...cited]);
  const style = citationStyleOf(layout);
  const planned = planChanges(layout, style, edits);
  const orphans = orphanedNotes(layout, planned);
  const changes = withoutOverlaps([...planned, ...orphans]);
  const footnotes = new Footnotes(layout, orphans);
  const cite = (id: string): string =>
    style.form === "footnote"
      ? footnotes.markFor(id)
      : ` ${escapePipes(escapeInline(citationMark(id, style)))}`;

  const labels = definedLabels(markdown);
  const emptied: number[] = [];
  let revised = "";
  let done = 0;
  const isChanged = (span: Span): boolean => changesIn(changes, span).length > 0;
  for (const stretch of stretchesOf(markdown, document, labels, isChanged)) {
    if (!isChanged(stretch.span)) continue;
    const before = tokensOf(markdown, document, stretch);
    const after = changedTokens(before, changesIn(changes, stretch.span), cite);
    revised += markdown.slice(done, stretch.place[0]);
    if (after.length === 0) emptied.push(revised.length);
    else revised += writeTokens(after, stretch, labels);
    [, done] = stretch.place;
  }
  revised = withoutEmptiedLines(revised + markdown.slice(done), emptied);
  return file.slice(0, file.length - markdown.length) + footnotes.appendTo(revised);
}
