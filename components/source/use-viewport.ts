import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from "react";
import { windowNear } from "@/lib/features/sources/text-window";
import type { Span } from "@/lib/text/span";
import { scrollToTarget, spanInView, type Target } from "./geometry";
import { useWindows, type Windows } from "./use-windows";

export interface Viewport extends Windows {
  /** Null until the text is drawn and scrolled into place. */
  inView: Span | null;
  goTo: (target: Target) => void;
  onScroll: () => void;
}

interface ViewportOptions {
  projectId: string;
  readingId: string;
  scroller: RefObject<HTMLElement | null>;
  /** The view goes to it at first, and whenever it moves. */
  focus: Span | null;
}

function targetFor(focus: Span | null): Target {
  return { span: focus ?? [0, 0], align: "centre" };
}

/**
 * Only three windows are drawn, and they slide along as the reader scrolls. A list as tall as the
 * whole source would pass the height at which browsers stop, and could only guess where a passage is.
 */
export function useViewport({ projectId, readingId, scroller, focus }: ViewportOptions): Viewport {
  const [target, setTarget] = useState(() => targetFor(focus));
  const [middle, setMiddle] = useState(windowNear(target.span[0]));
  const [inView, setInView] = useState<Span | null>(null);
  const [readingLength, setReadingLength] = useState<number | null>(null);
  const reached = useRef<Target | null>(null);

  function goTo(next: Target): void {
    setTarget(next);
    setMiddle(windowNear(next.span[0]));
  }

  const [followed, setFollowed] = useState(String(focus));
  if (followed !== String(focus)) {
    setFollowed(String(focus));
    if (focus) goTo(targetFor(focus));
  }

  const windows = useWindows(projectId, readingId, middle);
  const { drawn, isComplete, error } = windows;
  // Remembered, so that the rail stays while the text of a far jump is on its way.
  if (readingLength === null && windows.readingLength !== null) {
    setReadingLength(windows.readingLength);
  }

  useLayoutEffect(() => {
    if (!scroller.current || reached.current === target || drawn.length === 0) return;
    scrollToTarget(scroller.current, target);
    // Until the neighbours have come there may be no room to centre it, so it is done again.
    if (isComplete || error) reached.current = target;
  });

  // A jump that needs no scrolling fires no event, and neither does a change of size.
  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setInView(spanInView(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [scroller, target, isComplete]);

  function onScroll(): void {
    const span = scroller.current && spanInView(scroller.current);
    if (!span) return;
    setInView(span);
    if (reached.current !== target) return;
    const centre = (span[0] + span[1]) / 2;
    const central = drawn.findLast((window) => window.start <= centre && window.text !== "");
    if (central) setMiddle(central.index);
  }

  return { ...windows, readingLength, inView, goTo, onScroll };
}
