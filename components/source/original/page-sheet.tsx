import clsx from "clsx";
import type { PDFPageProxy } from "pdfjs-dist";
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from "react";
import type { Box } from "@/lib/documents/pdf/geometry";

/** Browsers on phones and tablets refuse a larger canvas. */
const MOST_PIXELS = 16_000_000;
/** In points: the highlight stands a little clear of the letters. */
const PADDING = 1;

interface PageSheetProps {
  page: PDFPageProxy;
  label: string;
  /** In CSS pixels. */
  width: number;
  passage: Box[];
  marks: Box[];
}

/** One page as its author made it, with highlights laid over it. */
export function PageSheet({ page, label, width, passage, marks }: PageSheetProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [outcome, setOutcome] = useState<"drawing" | "drawn" | "failed">("drawing");
  const size = page.getViewport({ scale: 1 });

  useEffect(() => {
    const whole = page.getViewport({ scale: 1 });
    const largest = Math.sqrt(MOST_PIXELS / (whole.width * whole.height));
    const viewport = page.getViewport({
      scale: Math.min((width * devicePixelRatio) / whole.width, largest),
    });
    // Drawn out of sight, so that the last drawing stays up while the zoom changes.
    const draft = document.createElement("canvas");
    [draft.width, draft.height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
    const task = page.render({ canvas: draft, viewport });
    let isWanted = true;
    task.promise.then(
      () => {
        if (!isWanted || !canvas.current) return;
        [canvas.current.width, canvas.current.height] = [draft.width, draft.height];
        canvas.current.getContext("2d")?.drawImage(draft, 0, 0);
        setOutcome("drawn");
      },
      () => isWanted && setOutcome("failed"),
    );
    return () => {
      isWanted = false;
      task.cancel();
    };
  }, [page, width]);

  // Frees the page's decoded pictures, of which a scan has megabytes.
  useEffect(() => () => void page.cleanup(), [page]);

  const place = ({ left, top, right, bottom }: Box): CSSProperties => ({
    left: `${(100 * (left - PADDING)) / size.width}%`,
    top: `${(100 * (top - PADDING)) / size.height}%`,
    width: `${(100 * (right - left + 2 * PADDING)) / size.width}%`,
    height: `${(100 * (bottom - top + 2 * PADDING)) / size.height}%`,
  });
  const highlights = (boxes: Box[], kind: "passage" | "mark"): ReactNode =>
    boxes.map((box, index) => (
      <div
        key={index}
        data-on-page={kind}
        className={clsx(
          "absolute rounded-xs forced-colors:outline",
          kind === "passage" ? "bg-highlight-on-paper" : "bg-mark-on-paper",
        )}
        style={place(box)}
      />
    ));

  return (
    // Paper is white in the dark theme too.
    <div
      role="img"
      aria-label={`Page ${label}`}
      aria-busy={outcome === "drawing"}
      className="bg-surface relative isolate mx-auto shadow-md"
      style={{ width, aspectRatio: size.width / size.height }}
    >
      <canvas ref={canvas} className="absolute inset-0 size-full" />
      <div className="absolute inset-0 mix-blend-multiply scheme-light">
        {highlights(marks, "mark")}
        {highlights(passage, "passage")}
      </div>
      {outcome === "failed" && (
        <p className="text-bad relative p-6">This page could not be drawn.</p>
      )}
    </div>
  );
}
