import type { Block, Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import type { Span } from "@/lib/text/span";
import type { Citation } from "./citations";
import type { Layout } from "./layout";
import { type Sentence, sentencesOf } from "./sentences";
import { distinctIds } from "./source-ids";
import { isQuestion, statesFact } from "./states-fact";
import { citationsWithin, wordingOf } from "./wording";

export interface FoundClaim {
  /** On one line, without citation marks. Code keeps its backticks. */
  text: string;
  /** The sentence without its trailing citation marks. */
  span: Span;
  sourceIds: string[];
}

function idsOf(citations: Citation[]): string[] {
  return citations.flatMap(({ sourceIds }) => sourceIds);
}

function isStruck({ struck = [] }: Document, [start, end]: Span): boolean {
  const last = struck[countWhile(struck.length, (at) => itemAt(struck, at)[0] <= start) - 1];
  return last !== undefined && last[1] >= end - 1;
}

/** A list and a table are each cited as a whole. */
function groupOf({ kind, item }: Block): string {
  return item === undefined ? kind : "list-item";
}

/**
 * What covers each block from outside: the citation of the line that leads into its list or table,
 * or a line under it that holds nothing but citations.
 */
function coverFromOutside(layout: Layout, sentences: Sentence[][]): string[][] {
  const { blocks, text } = layout.document;
  const covers = blocks.map((): string[] => []);
  const cover = (from: number, step: 1 | -1, ids: string[]): void => {
    const group = groupOf(itemAt(blocks, from));
    for (let at = from; blocks[at] && groupOf(itemAt(blocks, at)) === group; at += step) {
      covers[at] = ids;
      if (group !== "list-item" && group !== "table-row") break;
    }
  };
  for (const [index, block] of blocks.entries()) {
    if (block.kind !== "paragraph" || layout.roles[index] === "other") continue;
    const last = sentences[index]?.at(-1);
    const ids = idsOf(last?.citations ?? citationsWithin(layout, block.span));
    if (ids.length === 0) continue;
    const next = blocks[index + 1];
    if (!last && index > 0) cover(index - 1, -1, ids);
    const leadsIn = last !== undefined && text[last.closed[1] - 1] === ":";
    if (leadsIn && next && next.kind !== "paragraph") cover(index + 1, 1, ids);
  }
  return covers;
}

/** The chapter's factual sentences, in reading order. */
export function findClaims(layout: Layout): FoundClaim[] {
  const { document, roles, ids } = layout;
  const sentences = document.blocks.map((block, index) =>
    roles[index] === "prose" || roles[index] === "exercise" ? sentencesOf(layout, block) : [],
  );
  const covers = coverFromOutside(layout, sentences);

  return sentences.flatMap((inBlock, index) => {
    const atEnd = idsOf(inBlock.at(-1)?.trailing ?? []);
    const inherited = atEnd.length > 0 ? atEnd : itemAt(covers, index);
    const isCitedStep = inherited.length > 0 && /\d/.test(document.blocks[index]?.marker ?? "");
    const mayHoldClaims = roles[index] === "prose" || inherited.length > 0;
    return inBlock.flatMap(({ words, closed, citations }): FoundClaim[] => {
      if (isStruck(document, words)) return [];
      const text = wordingOf(layout, closed);
      const own = [...idsOf(citations), ...ids.namedIn(text.replace(/`[^`]*`/g, ""), "prose")];
      // Whatever cites a source is checked, since the citation itself may be invented.
      const isClaim =
        own.length > 0 ? !isQuestion(text) : mayHoldClaims && statesFact(text, isCitedStep);
      const sourceIds = distinctIds(own.length > 0 ? own : inherited);
      return isClaim && words[0] < words[1] ? [{ text, span: words, sourceIds }] : [];
    });
  });
}
