"use client";

import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/status";
import { useDraft } from "@/components/ui/use-draft";
import { useLoaded } from "@/components/ui/use-loaded";
import type { Box } from "@/lib/documents/pdf/geometry";
import type { PageSummary } from "@/lib/features/sources/list-pages";
import type { PagePlace } from "@/lib/features/sources/locate-on-pages";
import type { Span } from "@/lib/text/span";
import { pageAt } from "../page-position";
import { openPdf } from "./open-pdf";
import { PageControls, ZOOMS } from "./page-controls";
import { PageSheet } from "./page-sheet";
import { usePlaces } from "./use-places";

export interface OriginalViewProps {
  projectId: string;
  readingId: string;
  pages: PageSummary[];
  /** Counted from 1. */
  page: number;
  onTurn: (page: number) => void;
  passage: Span[];
  marks: Span[];
}

/** In CSS pixels, on each side of the page. */
const MARGIN = 12;

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.target.clientWidth ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/** Centres the passage, or its start if it is too large. With none, shows the top of the page. */
function scrollToPassage(scroller: HTMLElement): void {
  const lines = [...scroller.querySelectorAll("[data-on-page=passage]")];
  const [first, last] = [lines[0], lines.at(-1)].map((line) => line?.getBoundingClientRect());
  if (!first || !last) {
    scroller.scrollTo({ top: 0 });
    return;
  }
  const view = scroller.getBoundingClientRect();
  const fits = last.bottom > first.top && last.bottom - first.top < view.height;
  const middle = (first.top + (fits ? last : first).bottom) / 2;
  const across = (first.left + first.right) / 2;
  scroller.scrollBy(across - (view.left + view.right) / 2, middle - (view.top + view.bottom) / 2);
}

function boxesOn(page: number, places: PagePlace[]): Box[] {
  return places.filter((place) => place.page === page).flatMap(({ boxes }) => boxes);
}

export function OriginalView(props: OriginalViewProps): ReactNode {
  const { projectId, readingId, pages, page, onTurn, passage } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);
  const savedZoom = useDraft("original-zoom");
  const zoom = ZOOMS.find((step) => String(step) === savedZoom.text) ?? 1;
  const width = Math.floor((useWidth(scroller) - 2 * MARGIN) * zoom);

  const firstPage = passage[0] && pageAt(pages, passage[0][0]);
  const lastPage = pageAt(pages, (passage.at(-1)?.[1] ?? 0) - 1);
  // A passage that runs over the page is shown whole, with its second page under its first.
  const numbers = page === firstPage && lastPage > page ? [page, lastPage] : [page];
  const marks = props.marks.filter(([start, end]) =>
    [start, end - 1].some((offset) => numbers.includes(pageAt(pages, offset))),
  );
  const places = usePlaces({ projectId, readingId, passage, marks, attempt });
  const sheets = useLoaded(`${numbers.join()} ${attempt}`, async () => {
    const pdf = await openPdf(projectId, readingId);
    return Promise.all(numbers.map((number) => pdf.getPage(number)));
  });

  const passageKey = JSON.stringify(places.passage);
  useLayoutEffect(() => {
    if (scroller.current) scrollToPassage(scroller.current);
  }, [sheets.value, passageKey, width]);

  const error = (sheets.isLoading ? null : sheets.error) ?? places.error;
  const retry = (
    <Button size="small" onClick={() => setAttempt(attempt + 1)}>
      Try again
    </Button>
  );
  return (
    <div className="flex h-full flex-col">
      <PageControls
        pages={pages}
        page={page}
        onTurn={onTurn}
        zoom={zoom}
        onZoom={(next) => savedZoom.setText(String(next))}
        onReturn={firstPage && firstPage !== page ? () => onTurn(firstPage) : undefined}
      />
      {error && (
        <div className="p-3">
          <Notice tone="bad" title="The original page could not be shown" action={retry}>
            {error.message}
          </Notice>
        </div>
      )}
      <div
        ref={scroller}
        role="group"
        aria-label="Original page"
        tabIndex={0}
        className="bg-sunken min-h-0 flex-1 overflow-x-auto overflow-y-scroll -outline-offset-2"
      >
        <div className="grid w-max min-w-full gap-3" style={{ padding: MARGIN }}>
          {!sheets.value && !error && <p className="text-muted p-4 text-sm">Loading the page…</p>}
          {width > 0 &&
            sheets.value?.map((sheet) => (
              <PageSheet
                key={sheet.pageNumber}
                page={sheet}
                label={pages[sheet.pageNumber - 1]?.label ?? ""}
                width={width}
                passage={boxesOn(sheet.pageNumber, places.passage)}
                marks={boxesOn(sheet.pageNumber, places.marks)}
              />
            ))}
        </div>
      </div>
    </div>
  );
}
