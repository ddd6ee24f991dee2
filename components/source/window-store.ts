import { LRUCache } from "lru-cache";
import { call, toCallError, type CallError } from "@/components/ui/call";
import { windowNear, type TextWindow } from "@/lib/features/sources/text-window";
import type { Span } from "@/lib/text/span";

/** A few megabytes of text. A reading never changes, so nothing here goes stale. */
const MOST_WINDOWS = 400;

/** Dragging along the rail passes hundreds of windows, and only the last few matter. */
const MOST_REQUESTS = 6;

const loaded = new LRUCache<string, TextWindow>({ max: MOST_WINDOWS });
const failures = new Map<string, CallError>();
const underWay = new Set<string>();
const listeners = new Set<() => void>();
let revision = 0;

function keyOf(readingId: string, index: number): string {
  return `${readingId}/${index}`;
}

function announce(): void {
  revision += 1;
  for (const listener of listeners) listener();
}

export function subscribeToWindows(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Rises whenever a request ends. */
export function windowsRevision(): number {
  return revision;
}

export function loadedWindow(readingId: string, index: number): TextWindow | undefined {
  return loaded.get(keyOf(readingId, index));
}

export function windowFailure(readingId: string, index: number): CallError | undefined {
  return failures.get(keyOf(readingId, index));
}

export function forgetFailures(): void {
  failures.clear();
  announce();
}

async function load(
  projectId: string,
  readingId: string,
  index: number,
  { isWanted }: { isWanted: boolean },
): Promise<void> {
  const key = keyOf(readingId, index);
  if (index < 0 || loaded.has(key) || underWay.has(key) || failures.has(key)) return;
  underWay.add(key);
  try {
    loaded.set(key, await call("readWindow", { projectId, readingId, index }));
  } catch (error) {
    // A prefetch fails unseen, and the pane asks again when it needs that window.
    if (isWanted) failures.set(key, toCallError(error));
  } finally {
    underWay.delete(key);
    announce();
  }
}

/** Asks for as many as there is room for, in order. Call it again when the revision rises. */
export function requestWindows(projectId: string, readingId: string, indexes: number[]): void {
  for (const index of indexes) {
    if (underWay.size >= MOST_REQUESTS) return;
    void load(projectId, readingId, index, { isWanted: true });
  }
}

/** Fetches the text around an offset, so that a pane can show it later with no wait. */
export function prefetchPassage(projectId: string, readingId: string, offset: number): void {
  const near = windowNear(offset);
  const readingLength = loadedWindow(readingId, near)?.readingLength ?? Infinity;
  const indexes = [near, near - 1, near + 1].filter((index) => index <= windowNear(readingLength));
  for (const index of indexes) void load(projectId, readingId, index, { isWanted: false });
}

/** The loaded windows from `first` to `last` that touch `middle` with no gap between them. */
export function loadedRun(
  readingId: string,
  { first, middle, last }: { first: number; middle: number; last: number },
): TextWindow[] {
  let run: TextWindow[] = [];
  for (let index = Math.max(0, first); index <= last; index += 1) {
    const window = loadedWindow(readingId, index);
    if (window) run.push(window);
    else if (index < middle) run = [];
    else break;
  }
  return run;
}

/** The words of a passage that is on the screen, and so has been loaded. */
export function loadedText(readingId: string, [start, end]: Span): string {
  let text = "";
  // A window starts a little late, so the passage may begin in the one before.
  for (let index = windowNear(start) - 1; index <= windowNear(end); index++) {
    const window = loadedWindow(readingId, index);
    if (!window) continue;
    text += window.text.slice(Math.max(0, start - window.start), Math.max(0, end - window.start));
  }
  return text;
}
