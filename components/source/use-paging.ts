import { useState } from "react";
import { call } from "@/components/ui/call";
import { useDraft } from "@/components/ui/use-draft";
import { useLoaded } from "@/components/ui/use-loaded";
import type { PageSummary } from "@/lib/features/sources/list-pages";
import type { Span } from "@/lib/text/span";
import { pageAt } from "./page-position";
import type { Viewport } from "./use-viewport";

export interface Paging {
  /** Empty for a source without pages, and until they have come. */
  pages: PageSummary[];
  /** The page being read, counted from 1. */
  page: number;
  turnTo: (page: number) => void;
  /** Call it when the reader moves the text. */
  followText: () => void;
  hasOriginal: boolean;
  showsOriginal: boolean;
  showOriginal: (isShown: boolean) => void;
  /** The pages could not be listed. */
  retry: (() => void) | null;
}

interface PagingOptions {
  projectId: string;
  readingId: string;
  viewport: Viewport;
  passage: Span[];
}

/** The text view leads. Turning a page of the original moves the text, and the page follows the text. */
export function usePaging({ projectId, readingId, viewport, passage }: PagingOptions): Paging {
  const { drawn, inView, readingLength } = viewport;
  const view = useDraft("source-view", "text");
  const [attempt, setAttempt] = useState(0);
  // Remembered, because no window is drawn during a far jump.
  const [kind, setKind] = useState({ hasPages: false, hasOriginal: false });
  if (drawn[0]?.hasPages && !kind.hasPages) {
    setKind({ hasPages: true, hasOriginal: drawn[0].format === "pdf" });
  }
  const listed = useLoaded(`${kind.hasPages} ${attempt}`, async () =>
    kind.hasPages ? call("listPages", { projectId, readingId }) : [],
  );
  const pages = listed.value ?? [];

  // A page without text has no place in the text view, so a turn is kept apart from that view.
  const [turned, setTurned] = useState<{ page: number; passageKey: string } | null>(null);
  const passageKey = String(passage);
  if (turned && turned.passageKey !== passageKey) setTurned(null);
  const start = passage[0]?.[0];
  const isPassageInView =
    start !== undefined && (!inView || (start >= inView[0] && start <= inView[1]));
  const middle = inView && inView[0] > 0 ? (inView[0] + inView[1]) / 2 : 0;
  const page = turned?.page ?? pageAt(pages, isPassageInView ? start : middle);

  function turnTo(next: number): void {
    const isPassagePage = passage[0] && pageAt(pages, passage[0][0]) === next;
    const span = isPassagePage ? passage[0] : pages[next - 1]?.span;
    if (span) viewport.goTo({ span, align: "centre" });
    setTurned({ page: next, passageKey });
  }

  return {
    pages,
    page,
    turnTo,
    followText: () => setTurned(null),
    // A scan has nothing else to show, so it offers no choice.
    hasOriginal: kind.hasOriginal && pages.length > 0 && readingLength !== 0,
    showsOriginal:
      kind.hasOriginal && pages.length > 0 && (view.text === "original" || readingLength === 0),
    showOriginal: (isShown) => view.setText(isShown ? "original" : "text"),
    retry: listed.error && !listed.isLoading ? () => setAttempt(attempt + 1) : null,
  };
}
