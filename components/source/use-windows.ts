import { useEffect, useSyncExternalStore } from "react";
import { doAfterPaint } from "@/components/ui/after-paint";
import type { CallError } from "@/components/ui/call";
import { lastWindowOf, type TextWindow } from "@/lib/features/sources/text-window";
import {
  forgetFailures,
  loadedRun,
  loadedWindow,
  requestWindows,
  subscribeToWindows,
  windowFailure,
  windowsRevision,
} from "./window-store";

export interface Windows {
  /** The middle window and its two neighbours, as far as they have come. */
  drawn: TextWindow[];
  isComplete: boolean;
  /** Null until some text has come. */
  readingLength: number | null;
  error: CallError | null;
  retry: () => void;
}

const NOTHING_YET = -1;

export function useWindows(projectId: string, readingId: string, middle: number): Windows {
  // The server has no windows, and a page must hydrate to what the server drew.
  const revision = useSyncExternalStore(subscribeToWindows, windowsRevision, () => NOTHING_YET);
  const drawn =
    revision === NOTHING_YET
      ? []
      : loadedRun(readingId, { first: middle - 1, middle, last: middle + 1 });
  const readingLength = drawn[0]?.readingLength ?? null;
  const last = readingLength === null ? middle + 1 : lastWindowOf(readingLength);

  const needed = [middle - 1, middle, middle + 1].filter((index) => index >= 0 && index <= last);
  const isComplete = drawn.length > 0 && needed.every((index) => loadedWindow(readingId, index));

  useEffect(() => {
    // Two on each side, so that the next one has come before scrolling reaches it.
    const around = [middle, middle - 1, middle + 1, middle + 2, middle - 2];
    const wanted = around.filter((index) => index <= last);
    const request = (): void => requestWindows(projectId, readingId, wanted);
    if (isComplete) return doAfterPaint(request);
    request();
  }, [projectId, readingId, middle, last, revision, isComplete]);

  useEffect(() => forgetFailures, []);

  return {
    drawn,
    isComplete,
    readingLength,
    error: needed.map((index) => windowFailure(readingId, index)).find(Boolean) ?? null,
    retry: forgetFailures,
  };
}
