"use client";

import clsx from "clsx";
import { useRouter } from "next/navigation";
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { ErrorNotice } from "@/components/ui/error-notice";
import { CONTROL_CLASS } from "@/components/ui/field";
import { useLoaded } from "@/components/ui/use-loaded";
import { LONGEST_SEARCH, type SearchGroup } from "@/lib/features/search/groups";
import type { FoundGroup } from "@/lib/features/search/search-project";
import { plural } from "@/lib/text/plural";
import { choicesIn, ResultList, type Choice } from "./result-list";

const TYPING_PAUSE_MS = 200;
const HELP = "Finds your words in any order. Put a phrase in quotation marks.";

function summaryOf(found: FoundGroup[], only: SearchGroup | undefined): string {
  const count = found.flatMap(({ hits }) => hits).length;
  const isCut = found.some(({ hasMore }) => hasMore);
  let summary = `${plural(count, "result")}${isCut ? " shown" : ""}. Arrow keys move, and Enter opens.`;
  if (count === 0) summary = "Nothing in this project matches. Try fewer words.";
  if (only && isCut) summary = `These are ${count} of many. Add a word to narrow them.`;
  return [summary, ...found.flatMap(({ shortfall }) => shortfall ?? [])].join(" ");
}

export function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { projectId } = useProject();
  const router = useRouter();
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [only, setOnly] = useState<SearchGroup>();
  const [active, setActive] = useState(0);

  const query = typed.trim();
  const search = async (): Promise<FoundGroup[]> =>
    query === "" ? [] : call("searchProject", { projectId, query, only });
  const { value, error, isLoading } = useLoaded(`${only ?? ""}:${query}`, search, TYPING_PAUSE_MS);
  const found = query === "" ? [] : (value ?? []);
  const choices = choicesIn(found, only === undefined);

  function show(group: SearchGroup | undefined): void {
    setOnly(group);
    setActive(0);
    input.current?.focus();
  }

  function choose({ group, hit }: Choice): void {
    if (!hit) {
      show(group);
      return;
    }
    onClose();
    // A workbench keeps its own place, and would not follow a change to the query alone.
    if (hit.href.split("?")[0] === location.pathname) location.assign(hit.href);
    else router.push(hit.href);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || choices.length === 0) return;
    const chosen = choices[active];
    // What is listed while loading is for earlier words.
    if (event.key === "Enter" && chosen && !isLoading) choose(chosen);
    else if (event.key === "ArrowDown") setActive((active + 1) % choices.length);
    else if (event.key === "ArrowUp") setActive((active || choices.length) - 1);
    else return;
    event.preventDefault();
  }

  let status = isLoading ? "Searching…" : summaryOf(found, only);
  if (query === "") status = HELP;
  return (
    <Dialog title="Search the project" isPalette onClose={onClose}>
      <div className="space-y-2">
        <input
          ref={input}
          data-autofocus
          dir="auto"
          role="combobox"
          aria-label="Words to find"
          aria-autocomplete="list"
          aria-controls={listId}
          aria-expanded={choices.length > 0}
          aria-activedescendant={choices[active] && `${listId}-${active}`}
          autoComplete="off"
          placeholder="Sources, quotes, claims…"
          maxLength={LONGEST_SEARCH}
          className={clsx(CONTROL_CLASS, "w-full")}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
        {only && (
          <Button size="small" onClick={() => show(undefined)}>
            Back to every kind
          </Button>
        )}
        <ResultList id={listId} choices={choices} active={active} onChoose={choose} />
        <ErrorNotice error={isLoading ? null : error} />
        <p role="status" className="text-muted text-xs">
          {(isLoading || !error) && status}
        </p>
      </div>
    </Dialog>
  );
}
