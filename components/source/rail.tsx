import clsx from "clsx";
import type { PointerEvent, ReactNode } from "react";
import type { Span } from "@/lib/text/span";

/** About one for every four pixels. Marks that would lie on top of each other share a tick. */
const TICK_PLACES = 200;

interface RailProps {
  readingLength: number;
  inView: Span | null;
  focus: Span[];
  marks: Span[];
  onGoTo: (offset: number) => void;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/**
 * The scroll bar for the whole source, since the browser's knows only the part that is drawn.
 * It is for a pointer alone: a keyboard scrolls the text itself, and has Home, End and the find box.
 */
export function Rail({ readingLength, inView, focus, marks, onGoTo }: RailProps): ReactNode {
  const placeOf = ([start]: Span): number => Math.round((start / readingLength) * TICK_PLACES);

  function follow(event: PointerEvent<HTMLElement>): void {
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (event.clientY - top) / height));
    // In a long source a pixel is many pages, so a press on a tick goes to its very passage.
    const isUnderPointer = (span: Span): boolean =>
      Math.abs(placeOf(span) - share * TICK_PLACES) <= 1;
    const tick = event.type === "pointerdown" && [...focus, ...marks].find(isUnderPointer);
    onGoTo(tick ? tick[0] : Math.round(share * (readingLength - 1)));
  }

  const ticks = (spans: Span[], look: string): ReactNode =>
    [...new Set(spans.map(placeOf))].map((place) => (
      <div
        key={place}
        className={clsx("absolute inset-x-2 -translate-y-1/2 rounded-full", look)}
        style={{ top: percent(place / TICK_PLACES) }}
      />
    ));

  const share = inView ? (inView[1] - inView[0]) / readingLength : 1;
  const progress = inView && share < 1 ? inView[0] / readingLength / (1 - share) : 0;
  return (
    <div
      aria-hidden
      data-rail
      className="absolute inset-y-3 end-0 w-6 cursor-pointer touch-none select-none"
      // Keeps the focus, and any selection, in the text.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) follow(event);
      }}
    >
      <div className="bg-sunken absolute inset-x-2 inset-y-0 rounded-full" />
      {share < 1 && (
        <div
          className="bg-line-strong absolute inset-x-2 min-h-6 rounded-full"
          style={{
            height: percent(share),
            top: percent(progress),
            translate: `0 -${percent(progress)}`,
          }}
        />
      )}
      {ticks(marks, "bg-field-line h-1")}
      {ticks(focus, "bg-warn-bar h-2")}
    </div>
  );
}
