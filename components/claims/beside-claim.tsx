"use client";

import type { ReactNode } from "react";
import { SourcePane } from "@/components/source/source-pane";
import { Key } from "@/components/ui/button";
import { Empty } from "@/components/ui/card";
import { useKeys } from "@/components/workbench/use-keys";
import type { PassageInput } from "@/lib/features/chapters/flags/excerpt";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";
import type { Span } from "@/lib/text/span";
import type { Evidence } from "./use-evidence";

interface BesideProps {
  view: ClaimView;
  evidence: Evidence;
  /** Whether a passage of the reader's own choosing can go with a decision. */
  takesEvidence?: boolean;
  /** Given to someone who may say where the claim stands in the chapter. */
  onPlace?: (passage: PassageInput) => void;
}

function ChapterSide({
  view,
  evidence,
  onPlace,
  readingId,
}: BesideProps & { readingId: string }): ReactNode {
  const { chapter, place } = view;
  const isChanged = place !== null && place.readsNow !== place.passage;
  const replacements = isChanged ? [{ span: place.span, text: place.readsNow }] : [];
  return (
    <SourcePane
      source={{ readingId, label: chapter.title, title: "" }}
      focus={place ? [place.span] : []}
      claims={{ plain: [], flagged: [], replacements }}
      isSelecting={evidence.isSelecting}
      onSelect={onPlace && ((span) => onPlace({ readingId, span }))}
      onCancelSelect={() => evidence.show("chapter")}
      selectLabel="The claim stands here"
    />
  );
}

function SourceSide({ view, evidence, takesEvidence }: BesideProps): ReactNode {
  const { current, passages } = evidence;
  const source = current?.source ?? view.citedSource;
  if (!source) {
    return (
      <Empty title="No source to show">
        Search the admitted sources to read one beside the claim.
      </Empty>
    );
  }
  const others = passages.filter((each) => {
    return each !== current && each.source.readingId === source.readingId;
  });
  const choose = (span: Span): void =>
    evidence.replace("selection", [
      { source, span, text: "", location: "highlighted in the source" },
    ]);
  return (
    <SourcePane
      source={source}
      focus={current ? [current.span] : []}
      marks={others.map(({ span }) => span)}
      isSelecting={evidence.isSelecting}
      onSelect={takesEvidence ? choose : undefined}
      onCancelSelect={() => evidence.show("source")}
      selectLabel="Use as the evidence"
    />
  );
}

/** The wide pane: the claim's source or, on request, its place in the chapter. */
export function BesideClaim(props: BesideProps): ReactNode {
  const { readingId } = props.view.chapter;
  if (props.evidence.beside === "chapter" && readingId !== null) {
    return <ChapterSide {...props} readingId={readingId} />;
  }
  return <SourceSide {...props} />;
}

export function BesideSwitch({ view: { chapter, place }, evidence }: BesideProps): ReactNode {
  const isOnChapter = evidence.beside === "chapter";
  const turn = (): void => evidence.show(isOnChapter ? "source" : "chapter");
  useKeys(chapter.readingId === null ? {} : { I: turn });
  if (chapter.readingId === null) return null;
  const toChapter = place ? "Show in the chapter" : "Not found in the chapter";
  return (
    <button
      type="button"
      aria-keyshortcuts="I"
      className="hover:text-ink flex min-h-6 shrink-0 items-center gap-1.5"
      onClick={turn}
    >
      {isOnChapter ? "Show the source" : toChapter} <Key>I</Key>
    </button>
  );
}
