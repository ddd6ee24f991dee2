"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call, toCallError, type CallError } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/status";
import type { VersionChanges } from "@/lib/features/sources/compare-source-versions";
import type { ChangePart } from "@/lib/features/sources/document-changes";
import { FIELD_NAMES } from "./field-names";

function Part({ kind, text }: ChangePart): ReactNode {
  if (kind === "added") return <ins className="bg-good-soft text-good underline">{text}</ins>;
  if (kind === "removed") return <del className="bg-bad-soft text-bad me-1">{text}</del>;
  return text;
}

function Passage({ parts }: { parts: ChangePart[] }): ReactNode {
  return (
    <p dir="auto" className="font-serif text-[1.0625rem] leading-7 whitespace-pre-line">
      {parts.map((part, index) => (
        <Part key={index} {...part} />
      ))}
    </p>
  );
}

function Changes({ since, fields, passages, hidden, isCut }: VersionChanges): ReactNode {
  if (fields.length + passages.length + hidden.length === 0) {
    return <p>The words are those of version {since}. Only the layout or the pictures differ.</p>;
  }
  return (
    <>
      <p className="text-muted">
        Compared with version {since}. <Part kind="removed" text="Removed" /> words are struck out,
        and <Part kind="added" text="added" /> ones are underlined.
      </p>
      {isCut && (
        <Notice tone="warn">
          More changed than fits here. Read the version itself before admitting it.
        </Notice>
      )}
      <ul
        aria-label="Changes"
        tabIndex={0}
        className="divide-line max-h-[65vh] divide-y overflow-y-auto"
      >
        {fields.map(({ name, from, to }) => (
          <li key={name} className="py-3">
            <span className="font-medium">{FIELD_NAMES[name]}:</span>{" "}
            <Part kind="removed" text={from} /> <Part kind="added" text={to} />
          </li>
        ))}
        {passages.map((parts, position) => (
          <li key={position} className="py-3">
            <Passage parts={parts} />
          </li>
        ))}
        {hidden.map((parts, position) => (
          <li key={position} className="py-3">
            <p className="font-medium">In text that no reader sees:</p>
            <Passage parts={parts} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function WhatChanged({
  versionId,
  number,
}: {
  versionId: string;
  number: number;
}): ReactNode {
  const { projectId } = useProject();
  const [isOpen, setOpen] = useState(false);
  const [changes, setChanges] = useState<VersionChanges | null>(null);
  const [error, setError] = useState<CallError | null>(null);

  function open(): void {
    setOpen(true);
    setChanges(null);
    setError(null);
    call("compareSourceVersions", { projectId, versionId }).then(setChanges, (caught: unknown) =>
      setError(toCallError(caught)),
    );
  }

  const retry = (
    <Button size="small" onClick={open}>
      Try again
    </Button>
  );
  return (
    <>
      <Button size="small" aria-label={`What changed in version ${number}`} onClick={open}>
        What changed
      </Button>
      {isOpen && (
        <Dialog title={`What changed in version ${number}`} isWide onClose={() => setOpen(false)}>
          <div className="space-y-3">
            {changes && <Changes {...changes} />}
            {!changes && !error && (
              <p role="status" className="text-muted">
                Comparing…
              </p>
            )}
            {error && (
              <Notice tone="bad" title="The versions could not be compared" action={retry} />
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
