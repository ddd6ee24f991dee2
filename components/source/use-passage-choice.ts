import { useEffect, useState, type RefObject } from "react";
import { windowNear } from "@/lib/features/sources/text-window";
import type { Span } from "@/lib/text/span";
import { selectedSpan } from "./geometry";
import { firstSentenceIn, type Move } from "./passage-moves";
import { Stretch } from "./stretch";
import type { Viewport } from "./use-viewport";
import { loadedRun } from "./window-store";

export interface PassageChoice {
  /** What would be used: the mouse's selection, or else the keyboard's. */
  passage: Span | null;
  /** The keyboard's. It stays drawn under a selection, which a redraw would destroy. */
  drawn: Span[];
  isByMouse: boolean;
  words: number;
  text: string;
  move: (move: Move) => void;
  choose: (passage: Span) => void;
  clearMouse: () => void;
}

interface ChoiceOptions {
  readingId: string;
  scroller: RefObject<HTMLElement | null>;
  viewport: Viewport;
  focus: Span | null;
  isSelecting: boolean;
  takesMouse: boolean;
}

function stretchAround(readingId: string, [start, end]: Span): Stretch {
  const middle = windowNear(start);
  return new Stretch(
    loadedRun(readingId, { first: middle - 1, middle, last: windowNear(end) + 1 }),
  );
}

export function usePassageChoice(options: ChoiceOptions): PassageChoice {
  const { readingId, scroller, viewport, focus, isSelecting, takesMouse } = options;
  const [byMouse, setByMouse] = useState<Span | null>(null);
  const [byKeys, setByKeys] = useState<Span | null>(null);

  const occasion = `${String(isSelecting)} ${String(focus)}`;
  const [lastOccasion, setLastOccasion] = useState<string | null>(null);
  if (lastOccasion !== occasion) {
    setLastOccasion(occasion);
    setByKeys(isSelecting ? focus : null);
    if (isSelecting && focus) viewport.goTo({ span: focus, align: "nearest" });
  } else if (isSelecting && !byKeys && viewport.inView && viewport.isComplete) {
    const sentence = firstSentenceIn(viewport.inView, stretchAround(readingId, viewport.inView));
    if (sentence) setByKeys(sentence);
  }

  useEffect(() => {
    if (!takesMouse) return;
    const read = (): void => {
      const span = scroller.current && selectedSpan(scroller.current);
      setByMouse(span && stretchAround(readingId, span).toWholeWords(span));
    };
    document.addEventListener("selectionchange", read);
    return () => document.removeEventListener("selectionchange", read);
  }, [readingId, scroller, takesMouse]);

  // A selection made for one quote must not be offered for the next.
  const focusKey = String(focus);
  useEffect(() => dropSelection(scroller.current), [scroller, focusKey]);

  const passage = (takesMouse ? byMouse : null) ?? byKeys;
  const stretch = passage && stretchAround(readingId, passage);

  function clearMouse(): void {
    dropSelection(scroller.current);
    setByMouse(null);
  }

  function choose(next: Span): void {
    clearMouse();
    setByKeys(next);
  }

  function move(step: Move): void {
    if (!passage || !stretch) return;
    const next = step(passage, stretch);
    choose(next);
    const hasOnlyEndMoved = next[0] === passage[0] && next[1] !== passage[1];
    viewport.goTo({ span: hasOnlyEndMoved ? [next[1] - 1, next[1]] : next, align: "nearest" });
  }

  return {
    passage,
    drawn: byKeys ? [byKeys] : [],
    isByMouse: passage !== null && passage === byMouse,
    words: passage && stretch ? stretch.countWords(passage) : 0,
    text: passage && stretch ? stretch.slice(passage) : "",
    move,
    choose,
    clearMouse,
  };
}

function dropSelection(scroller: HTMLElement | null): void {
  const selection = document.getSelection();
  if (scroller?.contains(selection?.anchorNode ?? null)) selection?.removeAllRanges();
}
