"use client";

import { useEffect, useId, useRef, useState, type MouseEvent, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/status";
import { overlaps, type Span } from "@/lib/text/span";
import { ChoiceBar } from "./choice-bar";
import { FindBox } from "./find-box";
import { KeepPlace } from "./keep-place";
import { handlePaneKey } from "./pane-keys";
import { Rail } from "./rail";
import { highlightsWithin, type Replacement } from "./runs";
import { usePassageChoice } from "./use-passage-choice";
import { usePaging } from "./use-paging";
import { useViewport, type Viewport } from "./use-viewport";
import { ViewLayout } from "./view-layout";
import { ViewSwitch } from "./view-switch";
import { WindowText } from "./window-text";

export { loadedText, prefetchPassage } from "./window-store";

export interface PaneSource {
  /** Absent for a chapter, which has no page among the sources. */
  sourceId?: string;
  readingId: string;
  label: string;
  title: string;
}

export interface SourcePaneProps {
  source: PaneSource;
  /** The passage under review. */
  focus?: Span[];
  /** Other quotes from this source. */
  marks?: Span[];
  /** For a chapter: its claims, those of them with an open flag, and its corrections. */
  claims?: { plain: Span[]; flagged: Span[]; replacements: Replacement[] };
  /** A click on marked text, with the offset at which that stretch begins. */
  onPoint?: (offset: number) => void;
  /** The keyboard chooses a passage. */
  isSelecting?: boolean;
  onSelect?: (span: Span) => void;
  onCancelSelect?: () => void;
  selectLabel?: string;
}

/** About a screen. Fragments further apart than this are not one passage to show or choose. */
const LONGEST_PASSAGE = 1500;

function passageOf(focus: Span[]): Span | null {
  const [first, last] = [focus[0], focus.at(-1)];
  if (!first || !last) return null;
  const isCompact = last[1] >= first[1] && last[1] - first[0] <= LONGEST_PASSAGE;
  return isCompact ? [first[0], last[1]] : first;
}

function LoadFailure({ viewport: { error, retry } }: { viewport: Viewport }): ReactNode {
  if (!error) return null;
  const action = (
    <Button size="small" onClick={retry}>
      Try again
    </Button>
  );
  return (
    <div className="p-3">
      <Notice tone="bad" title="The source’s text could not be loaded" action={action}>
        {error.code === "offline" ? "The server could not be reached." : error.message}
      </Notice>
    </div>
  );
}

function ReadingPane(props: SourcePaneProps): ReactNode {
  const { source, focus = [], marks = [], isSelecting = false, onSelect } = props;
  const { readingId } = source;
  const { projectId, paths } = useProject();
  const scroller = useRef<HTMLDivElement>(null);
  const findInput = useRef<HTMLInputElement>(null);
  const hintId = useId();
  const [found, setFound] = useState<Span | null>(null);

  const shared = { readingId, scroller, focus: passageOf(focus) };
  const viewport = useViewport({ ...shared, projectId });
  const takesMouse = onSelect !== undefined;
  const choice = usePassageChoice({ ...shared, viewport, isSelecting, takesMouse });
  const { drawn, readingLength, inView } = viewport;
  const passage = found ? [found] : focus;
  const paging = usePaging({ projectId, readingId, viewport, passage });
  const { pages, page, turnTo } = paging;
  // A passage is chosen in the text.
  const showsOriginal = paging.showsOriginal && !isSelecting;
  const original = { projectId, readingId, pages, page, onTurn: turnTo, passage, marks };

  useEffect(() => {
    if (!isSelecting) return;
    const opener = document.activeElement;
    scroller.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [isSelecting]);

  function use(): void {
    if (!choice.passage) return;
    choice.clearMouse();
    onSelect?.(choice.passage);
  }

  function cancel(): void {
    choice.clearMouse();
    if (isSelecting) props.onCancelSelect?.();
  }

  function showMatch(match: Span | null): void {
    setFound(match);
    if (!match) return;
    viewport.goTo({ span: match, align: "centre" });
    if (isSelecting) choice.choose(match);
  }

  function point({ target }: MouseEvent): void {
    const run = target instanceof Element ? target.closest<HTMLElement>("[data-highlight]") : null;
    if (run && document.getSelection()?.isCollapsed) props.onPoint?.(Number(run.dataset.start));
  }

  const { plain = [], flagged = [], replacements = [] } = props.claims ?? {};
  const highlights = {
    chosen: choice.drawn,
    found: found ? [found] : [],
    focus,
    mark: marks,
    flagged,
    claim: plain,
  };
  const name = <bdi>{source.label}</bdi>;
  return (
    <section
      aria-label={source.sourceId ? "Source" : "Chapter"}
      className="bg-surface @container flex h-full min-h-0 flex-col"
    >
      <header className="border-line flex min-h-11.5 flex-wrap items-center gap-x-3 gap-y-1 border-b px-4 py-1 @md:px-5">
        <p className="min-w-32 flex-1 truncate" title={source.title}>
          <span className="me-2.5 font-semibold">
            {source.sourceId ? (
              <Link href={paths.source(source.sourceId)} className="hover:underline">
                {name}
              </Link>
            ) : (
              name
            )}
          </span>
          <bdi>{source.title}</bdi>
        </p>
        <FindBox
          projectId={projectId}
          readingId={readingId}
          input={findInput}
          from={inView?.[0] ?? 0}
          onFound={showMatch}
          onLeave={() => scroller.current?.focus()}
        />
        <ViewSwitch paging={paging} />
      </header>
      <LoadFailure viewport={viewport} />
      <ViewLayout original={showsOriginal ? original : null} onTouchText={paging.followText}>
        <div
          ref={scroller}
          // Without it a screen reader keeps the arrow keys for its own cursor.
          role={isSelecting ? "application" : "document"}
          aria-label={`Text of ${source.label}`}
          aria-describedby={isSelecting ? hintId : undefined}
          aria-busy={!viewport.isComplete && !viewport.error}
          tabIndex={0}
          className="absolute inset-0 overflow-y-auto -outline-offset-2 [scrollbar-width:none]"
          onScroll={viewport.onScroll}
          onClick={point}
          onKeyDown={(event) => {
            const find = (): void => findInput.current?.focus();
            handlePaneKey(event, { viewport, choice, isSelecting, use, cancel, find });
          }}
        >
          <div className="mx-auto max-w-[50rem] ps-12 pe-8 pt-3 pb-20 font-serif text-[1.0625rem] leading-[1.75rem] @md:ps-17 @md:pe-14 @md:text-[1.125rem]">
            {drawn.length === 0 && !viewport.error && (
              <p className="text-muted pt-7 font-sans text-sm">Loading the text…</p>
            )}
            <KeepPlace scroller={scroller} drawnKey={drawn.map(({ index }) => index).join()}>
              {drawn.map((window) => {
                const within: Span = [window.start, window.start + window.text.length];
                return (
                  <WindowText
                    key={window.index}
                    window={window}
                    highlights={highlightsWithin(highlights, within)}
                    replacements={replacements.filter(({ span }) => overlaps(span, within))}
                  />
                );
              })}
            </KeepPlace>
          </div>
        </div>
        {readingLength !== null && readingLength > 0 && (
          <Rail
            readingLength={readingLength}
            inView={inView}
            focus={focus}
            marks={[...marks, ...flagged]}
            onGoTo={(offset) => viewport.goTo({ span: [offset, offset], align: "centre" })}
          />
        )}
      </ViewLayout>
      {(isSelecting || choice.passage) && (
        <ChoiceBar
          choice={choice}
          isSelecting={isSelecting}
          selectLabel={props.selectLabel ?? "Use this passage"}
          hintId={hintId}
          onUse={use}
          onCancel={cancel}
        />
      )}
    </section>
  );
}

/** A source's text beside the work that rests on it. It fills its parent's height. */
export function SourcePane(props: SourcePaneProps): ReactNode {
  return <ReadingPane key={props.source.readingId} {...props} />;
}
