"use client";

import clsx from "clsx";
import { useRef, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { SourcePane } from "@/components/source/source-pane";
import { Button, Key } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Empty } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { CONTROL_CLASS } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";
import { useKeys } from "@/components/workbench/use-keys";
import type { ClaimEvidence } from "@/lib/features/chapters/get-claim-card";
import type { Span } from "@/lib/text/span";
import type { Evidence } from "./use-evidence";

const TITLES = { closest: "Closest passage", search: "Search result", selection: "Your selection" };

function SearchBox({ evidence }: { evidence: Evidence }): ReactNode {
  const { projectId } = useProject();
  const input = useRef<HTMLInputElement>(null);
  const action = useAction();
  useKeys({ "/": () => input.current?.focus() });

  async function search(query: string): Promise<void> {
    evidence.replace("search", await call("searchAdmittedSources", { projectId, query }));
    // The keys work again once the field lets go of them.
    input.current?.closest<HTMLElement>("[tabindex]")?.focus();
  }

  return (
    <form
      role="search"
      className="space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        void action.run(() => search(input.current?.value ?? ""));
      }}
    >
      <div className="relative">
        <input
          ref={input}
          dir="auto"
          aria-label="Search the admitted sources"
          aria-keyshortcuts="/"
          placeholder="Search the admitted sources"
          className={clsx(CONTROL_CLASS, "w-full pe-10")}
        />
        <span className="text-muted absolute end-2.5 top-2">
          <Key>/</Key>
        </span>
      </div>
      <ErrorNotice error={action.error} />
    </form>
  );
}

export function EvidenceBox({ evidence }: { evidence: Evidence }): ReactNode {
  const { passages, position, current, origin, showNext } = evidence;
  useKeys({ E: showNext });
  return (
    <>
      <section
        aria-label="Evidence"
        aria-live="polite"
        className="border-line bg-canvas rounded-xl border p-3.5"
      >
        <div className="flex min-h-6 items-center justify-between">
          <h3 className="eyebrow">
            {TITLES[origin]}
            {passages.length > 1 && ` · ${position + 1} of ${passages.length}`}
          </h3>
          {passages.length > 1 && (
            <Button
              size="small"
              variant="quiet"
              className="-my-1 -me-2"
              aria-keyshortcuts="E"
              onClick={showNext}
            >
              Next passage <Key>E</Key>
            </Button>
          )}
        </div>
        {current?.text && (
          <p dir="auto" className="font-serif text-[1.05rem] leading-relaxed">
            “{current.text}”
          </p>
        )}
        <p className="text-muted mt-1 text-xs">
          {current
            ? `${current.source.label} · ${current.location}`
            : "No passage shares a telling word with this. Try a search in other words."}
        </p>
      </section>
      <SearchBox evidence={evidence} />
    </>
  );
}

interface EvidenceSourceProps {
  evidence: Evidence;
  offered: ClaimEvidence;
  /** Given where a passage of the reader's own choosing can go with a decision. */
  selection?: { isSelecting: boolean; onDone: () => void };
}

export function EvidenceSource({ evidence, offered, selection }: EvidenceSourceProps): ReactNode {
  const { current, passages } = evidence;
  const source = current?.source ?? offered.citedSource;
  if (!source) {
    return (
      <Empty title="No source to show">
        Search the admitted sources to read one beside the claim.
      </Empty>
    );
  }
  const others = passages.filter(
    (each) => each !== current && each.source.readingId === source.readingId,
  );
  const choose = (span: Span): void => {
    evidence.replace("selection", [
      { source, span, text: "", location: "highlighted in the source" },
    ]);
    selection?.onDone();
  };
  return (
    <SourcePane
      source={source}
      focus={current ? [current.span] : []}
      marks={others.map(({ span }) => span)}
      isSelecting={selection?.isSelecting}
      onSelect={selection && choose}
      onCancelSelect={selection?.onDone}
      selectLabel="Use as the evidence"
    />
  );
}
