// Between places on the page and offsets in the reading.

import type { Span } from "@/lib/text/span";

/** Room kept between a passage and the edge of the view. */
const MARGIN = 56;

export interface Target {
  span: Span;
  /** `nearest` moves the text only when the passage is out of view. */
  align: "centre" | "nearest";
}

function runsIn(scroller: HTMLElement): HTMLElement[] {
  return Array.from(scroller.querySelectorAll<HTMLElement>("[data-start]"));
}

function spanOf(run: HTMLElement): Span {
  const start = Number(run.dataset.start);
  return [start, start + run.textContent.length];
}

/** Of the character at the offset, or else of the nearest one that is drawn. */
function rectAt(runs: HTMLElement[], offset: number): DOMRect | null {
  const run = runs.find((each) => spanOf(each)[1] > offset) ?? runs.at(-1);
  if (!run?.firstChild) return null;
  const [start, end] = spanOf(run);
  const position = Math.min(Math.max(offset, start), end - 1) - start;
  const range = document.createRange();
  range.setStart(run.firstChild, position);
  // A space at the end of a line has no box, so take in the characters that follow too.
  range.setEnd(run.firstChild, Math.min(position + 16, end - start));
  return range.getClientRects()[0] ?? run.getBoundingClientRect();
}

export function scrollToTarget(scroller: HTMLElement, { span, align }: Target): void {
  const runs = runsIn(scroller);
  const first = rectAt(runs, span[0]);
  const last = rectAt(runs, Math.max(span[0], span[1] - 1));
  if (!first || !last) return;

  const view = scroller.getBoundingClientRect();
  const toTop = first.top - view.top - MARGIN;
  const toBottom = last.bottom - view.bottom + MARGIN;
  // A passage too tall for the view shows its start.
  if (align === "centre") scroller.scrollBy(0, Math.min(toTop, (toTop + toBottom) / 2));
  else if (toTop < 0) scroller.scrollBy(0, toTop);
  else if (toBottom > 0) scroller.scrollBy(0, Math.min(toTop, toBottom));
}

/** Inside a run it is an estimate, good to about a line. */
function offsetAtHeight(runs: HTMLElement[], height: number): number {
  for (const run of runs) {
    const { top, bottom } = run.getBoundingClientRect();
    if (bottom <= height) continue;
    const [start, end] = spanOf(run);
    const share = Math.max(0, height - top) / Math.max(1, bottom - top);
    return Math.round(start + (end - start) * share);
  }
  const last = runs.at(-1);
  return last ? spanOf(last)[1] : 0;
}

export function spanInView(scroller: HTMLElement): Span | null {
  const runs = runsIn(scroller);
  if (runs.length === 0) return null;
  const { top, bottom } = scroller.getBoundingClientRect();
  return [offsetAtHeight(runs, top), offsetAtHeight(runs, bottom)];
}

/** What the browser has selected of the source's own text. Margins and bullets do not count. */
export function selectedSpan(scroller: HTMLElement): Span | null {
  const selection = document.getSelection();
  if (!selection || selection.isCollapsed || !scroller.contains(selection.anchorNode)) return null;
  // Firefox splits a selection into several ranges around text that cannot be selected.
  const ranges = Array.from({ length: selection.rangeCount }, (_, at) => selection.getRangeAt(at));
  const runs = runsIn(scroller);
  const parts = ranges.flatMap((range) =>
    runs.filter((run) => range.intersectsNode(run)).map((run) => selectedPart(range, run)),
  );
  const filled = parts.filter(([start, end]) => start < end);
  const [first, last] = [filled[0], filled.at(-1)];
  return first && last ? [first[0], last[1]] : null;
}

function selectedPart(range: Range, run: HTMLElement): Span {
  const [start, end] = spanOf(run);
  const offsetOf = (node: Node, offset: number, otherwise: number): number => {
    if (node === run.firstChild) return start + offset;
    if (node === run) return offset === 0 ? start : end;
    return otherwise;
  };
  return [
    offsetOf(range.startContainer, range.startOffset, start),
    offsetOf(range.endContainer, range.endOffset, end),
  ];
}
