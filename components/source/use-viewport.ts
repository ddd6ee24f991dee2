import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type RefObject,
  useEffectEvent,
} from "react";
import { doAfterPaint } from "@/components/ui/after-paint";
import { windowNear } from "@/lib/features/sources/text-window";
import { overlaps, type Span } from "@/lib/text/span";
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

/** In characters on each side of a passage: most of a screen. */
const FIRST_SIGHT = 1200;

/** Laying out text is most of the wait after a key, so what is out of sight comes a moment later. */
function atFirstSight(windows: Windows, [start, end]: Span): Windows {
  const inSight: Span = [start - FIRST_SIGHT, end + FIRST_SIGHT];
  const drawn = windows.drawn.filter(({ start: from, text }) => {
    return overlaps([from, from + text.length], inSight);
  });
  return { ...windows, drawn, isComplete: false };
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
  const [hasJustJumped, setJustJumped] = useState(false);
  const reached = useRef<Target | null>(null);

  function goTo(next: Target): void {
    const near = windowNear(next.span[0]);
    setTarget(next);
    setMiddle(near);
    setJustJumped(Math.abs(near - middle) > 1);
  }
  useEffect(() => doAfterPaint(() => setJustJumped(false)), [target]);

  const [followed, setFollowed] = useState(String(focus));
  if (followed !== String(focus)) {
    setFollowed(String(focus));
    if (focus) goTo(targetFor(focus));
  }

  const around = useWindows(projectId, readingId, middle);
  const windows = hasJustJumped ? atFirstSight(around, target.span) : around;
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

  const returnToPlace = useEffectEvent((element: HTMLElement) => {
    if (!inView) return;
    const centre = Math.round((inView[0] + inView[1]) / 2);
    const span: Span = overlaps(target.span, inView) ? target.span : [centre, centre];
    scrollToTarget(element, { span, align: "centre" });
  });

  // A jump that needs no scrolling fires no event, and neither does a change of size.
  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    let width = element.clientWidth;
    const observer = new ResizeObserver(() => {
      // The lines have been broken anew, as when a tablet is turned, and the text has slid away.
      if (element.clientWidth !== width) returnToPlace(element);
      width = element.clientWidth;
      setInView(spanInView(element));
    });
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
