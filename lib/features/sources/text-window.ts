// What the server and the source pane agree on. The browser imports it too.

import type { Block } from "@/lib/documents/document";
import type { Span } from "@/lib/text/span";

/** Two screens of text: enough that a window on each side fills any view, and quick to draw. */
export const WINDOW_LENGTH = 4000;

/** How many spans may be placed on the original pages in one request. */
export const MOST_LOCATED_SPANS = 200;

/** Where a page's body begins, or the footnotes and margins that were set aside from it. */
export interface PageStart {
  offset: number;
  label: string;
  isAside: boolean;
}

export interface WindowBlock extends Block {
  /** Its paragraph's number belongs beside it. */
  opensParagraph: boolean;
  /** In subtitles, when it is spoken. That stands in place of the number, since locators use it. */
  time?: string;
  /** It began in the window before. */
  isContinued: boolean;
}

/** Windows follow one another with no gap, so their texts joined are the reading's text. */
export interface TextWindow {
  index: number;
  start: number;
  text: string;
  /** Cut to the window. Their spans count from the start of the reading. */
  blocks: WindowBlock[];
  /** Text that the source shows crossed out. */
  struck: Span[];
  pageStarts: PageStart[];
  /** The offsets of hyphens that only break a word over two printed lines. */
  breakingHyphens: number[];
  readingLength: number;
  format: string;
  hasPages: boolean;
}

/** A window starts a little late so as to start at a block, so the offset may lie in the one before. */
export function windowNear(offset: number): number {
  return Math.max(0, Math.floor(offset / WINDOW_LENGTH));
}

export function lastWindowOf(readingLength: number): number {
  return windowNear(readingLength - 1);
}
