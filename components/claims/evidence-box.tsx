"use client";

import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button, Key } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { CONTROL_CLASS } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { StatusIcon } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import { returnToKeys, useKeys } from "@/components/workbench/use-keys";
import type { Passage } from "@/lib/features/chapters/evidence";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";
import type { Evidence } from "./use-evidence";

const TITLES = {
  closest: "Closest evidence",
  search: "Search result",
  selection: "Your selection",
};

function SearchBox({ evidence }: { evidence: Evidence }): ReactNode {
  const { projectId } = useProject();
  const [query, setQuery] = useState("");
  const action = useAction();

  async function search(form: HTMLElement): Promise<void> {
    evidence.replace("search", await call("searchAdmittedSources", { projectId, query }));
    returnToKeys(form);
  }

  return (
    <form
      role="search"
      className="mt-2 space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        void action.run(() => search(form));
      }}
    >
      <input
        autoFocus
        dir="auto"
        aria-label="Search the admitted sources"
        placeholder="Search the admitted sources"
        className={clsx(CONTROL_CLASS, "w-full")}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") returnToKeys(event.currentTarget);
        }}
      />
      <ErrorNotice error={action.error} />
    </form>
  );
}

/** The score only orders the work, so it is never worded as a pass. */
function Findings({ view, current }: { view: ClaimView; current?: Passage }): ReactNode {
  const { claim, concerns, passages, supportThreshold } = view;
  // An uncited claim was compared only with the first source that is suggested for it.
  const compared = passages.find(({ isAttached }) => !isAttached) ?? passages[0];
  const isCompared = view.isCited || current?.source.readingId === compared?.source.readingId;
  if (!isCompared || (claim.support === null && concerns.length === 0)) return null;
  const isLow = claim.support !== null && claim.support < supportThreshold;
  return (
    <ul className="border-line mt-2.5 space-y-1 border-t pt-2 text-[0.8125rem]">
      {concerns.map(({ message, isSerious }) => (
        <li key={message} className="flex gap-2">
          <StatusIcon tone={isSerious ? "warn" : "unknown"} className="mt-[3px]" /> {message}
        </li>
      ))}
      {claim.support !== null && (
        <li className={clsx("flex gap-2", !isLow && "text-muted")}>
          <StatusIcon tone={isLow ? "warn" : "open"} className="mt-[3px]" />
          Support {claim.support}%
          {isLow
            ? `, under this project’s ${supportThreshold}%.`
            : ". A score cannot show that the source says it."}
        </li>
      )}
    </ul>
  );
}

function EvidenceSetLink({ view: { claim, attachedSet } }: { view: ClaimView }): ReactNode {
  const { paths, may } = useProject();
  if (!attachedSet && (!may("startRun") || claim.isDropped)) return null;
  const href = attachedSet
    ? paths.run(attachedSet.runId)
    : paths.newRun("evidence", { claim: claim.id });
  return (
    <Link href={href} className="link inline-flex min-h-6 shrink-0 items-center px-1.5 text-xs">
      {attachedSet ? "Its evidence set" : "Gather more"}
    </Link>
  );
}

function KeyButton(props: { shortcut: string; label: string; onClick: () => void }): ReactNode {
  return (
    <Button
      size="small"
      variant="quiet"
      className="-my-1 px-1.5!"
      aria-keyshortcuts={props.shortcut}
      onClick={props.onClick}
    >
      {props.label} <Key>{props.shortcut}</Key>
    </Button>
  );
}

interface EvidenceBoxProps {
  view: ClaimView;
  evidence: Evidence;
  /** Whether a passage of the reader's own choosing can go with a decision. */
  maySelect?: boolean;
}

export function EvidenceBox({ view, evidence, maySelect }: EvidenceBoxProps): ReactNode {
  const { passages, position, current, origin, showNext } = evidence;
  // Each press draws the field anew, which gives it the focus.
  const [searches, setSearches] = useState(0);
  const openSearch = (): void => setSearches(searches + 1);
  const select = maySelect && current ? (): void => evidence.show("source", true) : undefined;
  useKeys({ E: showNext, "/": openSearch, S: select });
  const title = origin === "closest" && !view.isCited ? "Possible source" : TITLES[origin];
  return (
    <section aria-label="Evidence" className="border-line bg-canvas rounded-xl border px-3.5 py-3">
      <div className="-me-1.5 mb-1 flex min-h-6 flex-wrap items-center">
        <h3 className="eyebrow flex-1">
          {current?.isAttached ? "Attached evidence" : title}
          {passages.length > 1 && ` · ${position + 1} of ${passages.length}`}
        </h3>
        <KeyButton shortcut="/" label="Search" onClick={openSearch} />
        {passages.length > 1 && <KeyButton shortcut="E" label="Next" onClick={showNext} />}
      </div>
      <div aria-live="polite">
        {current?.text && (
          <p
            dir="auto"
            className="short:line-clamp-3 line-clamp-6 font-serif text-[1.05rem] leading-relaxed"
          >
            “{current.text}”
          </p>
        )}
      </div>
      <div className="-me-1.5 mt-1 flex items-center gap-1">
        <p
          className={clsx("text-muted min-w-0 flex-1 text-xs", current && "truncate")}
          title={current?.location}
        >
          {current
            ? `${current.source.label} · ${current.location}`
            : "No passage shares a telling word with this. Search in other words."}
        </p>
        <EvidenceSetLink view={view} />
        {select && <KeyButton shortcut="S" label="Select" onClick={select} />}
      </div>
      {searches > 0 && <SearchBox key={searches} evidence={evidence} />}
      <Findings view={view} current={current} />
    </section>
  );
}
