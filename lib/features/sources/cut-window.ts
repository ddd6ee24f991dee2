import { describeTime } from "@/lib/checks/locator/times";
import type { Block, Document } from "@/lib/documents/document";
import { blockIndexAt } from "@/lib/documents/blocks";
import { overlaps, trimSpan, type Span } from "@/lib/text/span";
import { breakingHyphensIn } from "./broken-words";
import { WINDOW_LENGTH, type PageStart, type TextWindow, type WindowBlock } from "./text-window";

/** How far past its mark a window may start. Only a longer paragraph is ever cut in two. */
const REACH = WINDOW_LENGTH / 2;

/** The best places to cut a block, best first: after a line, a sentence, a word, a character. */
const BREAKS = [/\n\s*\n/, /[.!?]["'”’)]?\s+|[。！？]/, /\s+/, /(?=[^\p{M}\p{Cs}\u200d])/u];

/** The first block that ends after the offset. */
function firstBlockFrom(document: Document, offset: number): number {
  const near = blockIndexAt(document, offset);
  const end = document.blocks[near]?.span[1] ?? Infinity;
  return end > offset ? near : near + 1;
}

function startOfWindow(document: Document, index: number): number {
  const { text, blocks } = document;
  const mark = index * WINDOW_LENGTH;
  if (index === 0 || mark >= text.length) return Math.min(mark, text.length);

  const block = blocks[firstBlockFrom(document, mark)];
  if (!block || block.span[0] >= mark) return mark;
  if (block.span[1] - mark <= REACH) return block.span[1];

  const ahead = text.slice(mark, mark + REACH);
  for (const pattern of BREAKS) {
    const match = pattern.exec(ahead);
    if (match) return mark + match.index + match[0].length;
  }
  return mark;
}

function opensParagraph(block: Block, previous: Block | undefined): boolean {
  if (block.kind === "heading" || block.paragraph === undefined) return false;
  return previous?.kind === "heading" || previous?.paragraph !== block.paragraph;
}

/** Each is moved to the page's first word, so that it lies in a block. */
function pageStartsIn({ text, pages }: Document, window: Span): PageStart[] {
  const parts = [
    ...pages.map(({ label, span }) => ({ label, span, isAside: false })),
    ...pages.flatMap(({ label, aside }) => (aside ? { label, span: aside, isAside: true } : [])),
  ];
  return parts.flatMap(({ label, span, isAside }) => {
    if (!overlaps(span, window)) return [];
    const [offset, end] = trimSpan(text, span);
    return offset < end && offset >= window[0] && offset < window[1]
      ? { offset, label, isAside }
      : [];
  });
}

export function cutWindow(document: Document, index: number): TextWindow {
  const start = startOfWindow(document, index);
  const end = startOfWindow(document, index + 1);
  const blocks: WindowBlock[] = [];
  for (let position = firstBlockFrom(document, start); start < end; position += 1) {
    const block = document.blocks[position];
    if (!block || block.span[0] >= end) break;
    const isContinued = block.span[0] < start;
    blocks.push({
      ...block,
      span: [Math.max(block.span[0], start), Math.min(block.span[1], end)],
      opensParagraph: !isContinued && opensParagraph(block, document.blocks[position - 1]),
      time: document.cues && describeTime(document.cues, block.span[0]).replace(/^00:/, ""),
      isContinued,
    });
  }
  const text = document.text.slice(start, end);
  const struck = (document.struck ?? []).filter((span) => overlaps(span, [start, end]));
  const pageStarts = pageStartsIn(document, [start, end]);
  const breakingHyphens = breakingHyphensIn(document, [start, end]);
  const { format, pages } = document;
  const ofReading = { readingLength: document.text.length, format, hasPages: pages.length > 0 };
  return { index, start, text, blocks, struck, pageStarts, breakingHyphens, ...ofReading };
}
