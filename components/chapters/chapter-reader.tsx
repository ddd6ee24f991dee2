"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { ClaimPanel } from "@/components/claims/claim-panel";
import { useEvidence } from "@/components/claims/use-evidence";
import { useProject } from "@/components/shell/project-context";
import { loadedText, SourcePane } from "@/components/source/source-pane";
import { Empty } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { CommandBar, type Commands } from "@/components/workbench/commands";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";
import type { MarkedText } from "@/lib/features/chapters/views/get-chapter-text";
import { withQuery } from "@/lib/features/projects/paths";
import { plural } from "@/lib/text/plural";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";
import { SelectionDialog, type Selection } from "./selection-dialog";

interface ChapterReaderProps {
  chapterId: string;
  readingId: string;
  text: MarkedText;
  /** The claim that is open beside the text. */
  view: ClaimView | null;
}

function Legend({ chapterId, text: { claims, unplaced } }: ChapterReaderProps): ReactNode {
  const { paths, may } = useProject();
  return (
    <Empty title={`${plural(claims.length, "claim")} marked in the text`}>
      Click one to read it with its evidence. A wavy line means that it waits for a person.
      {may("flagClaim") && " Select any words to flag them."}{" "}
      {unplaced > 0 && (
        <Link className="link" href={withQuery(paths.chapter(chapterId), { show: "unplaced" })}>
          {plural(unplaced, "claim was", "claims were")} not found in the text.
        </Link>
      )}
    </Empty>
  );
}

/** The chapter with its claims and corrections marked. */
export function ChapterReader(props: ChapterReaderProps): ReactNode {
  const { chapterId, readingId, text, view } = props;
  const { claims, title } = text;
  const { paths, may } = useProject();
  const router = useRouter();
  const evidence = useEvidence(view);
  const [isSelecting, setSelecting] = useState(false);
  const [selection, setSelection] = useState<Selection | null>(null);

  const at = claims.findIndex(({ id }) => id === view?.claim.id);
  function open(claimId: string | undefined): void {
    if (claimId) router.replace(paths.chapterText(chapterId, claimId), { scroll: false });
  }
  function openAt(offset: number): void {
    // Where claims overlap, each click opens the next of them.
    const here = claims.filter(({ span }) => span[0] <= offset && offset < span[1]);
    open(here[(here.findIndex(({ id }) => id === view?.claim.id) + 1) % here.length]?.id);
  }
  function select(span: Span): void {
    setSelecting(false);
    setSelection({
      passage: { readingId, span },
      words: squeezeSpaces(loadedText(readingId, span)),
    });
  }

  const commands: Commands = [
    claims.length > 0 && {
      key: "J",
      label: "Next claim",
      run: () => open(claims[(at + 1) % claims.length]?.id),
    },
    claims.length > 0 && {
      key: "K",
      label: "Claim before",
      run: () => open(claims.at(Math.max(at, 0) - 1)?.id),
    },
    may("flagClaim") && { key: "S", label: "Select words to flag", run: () => setSelecting(true) },
  ];
  const marked = {
    plain: claims.filter(({ isOpen }) => !isOpen).map(({ span }) => span),
    flagged: claims.filter(({ isOpen }) => isOpen).map(({ span }) => span),
    replacements: claims.flatMap(({ span, replacement }) =>
      replacement === null ? [] : { span, text: replacement },
    ),
  };
  const toSource = view && (
    <Link href={paths.claim(chapterId, view.claim.id)} className="link shrink-0 py-1">
      Read beside the source
    </Link>
  );
  return (
    <main
      id="main"
      className="bg-surface grid grid-cols-1 lg:h-[calc(100dvh-3rem)] lg:grid-cols-[minmax(0,1fr)_30rem] lg:grid-rows-1"
    >
      <div className="h-[60dvh] min-h-0 lg:h-auto">
        <SourcePane
          source={{ readingId, label: title, title: "" }}
          focus={view?.place ? [view.place.span] : []}
          claims={marked}
          onPoint={openAt}
          isSelecting={isSelecting}
          onSelect={may("flagClaim") ? select : undefined}
          onCancelSelect={() => setSelecting(false)}
          selectLabel={may("editClaims") ? "Flag, or add as a claim" : "Flag these words"}
        />
      </div>
      <section
        aria-label="Claim"
        className="border-line flex min-h-0 flex-col border-t lg:border-s lg:border-t-0"
      >
        <div
          tabIndex={0}
          className="min-h-0 flex-1 space-y-4 overflow-y-auto px-5.5 py-4 -outline-offset-2"
        >
          <h1 className="text-xs">
            <Link href={paths.chapter(chapterId)} className="link">
              Back to the chapter’s page
            </Link>
          </h1>
          {view ? (
            <ClaimPanel view={view} evidence={evidence} link={toSource} />
          ) : (
            <Legend {...props} />
          )}
        </div>
        <div className="border-line border-t px-5.5 py-3">
          <CommandBar commands={commands} isPaused={false} />
        </div>
      </section>
      {selection && (
        <SelectionDialog
          chapterId={chapterId}
          selection={selection}
          onClose={() => setSelection(null)}
        />
      )}
    </main>
  );
}
