import { ChevronDown, ChevronUp, Search } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { KeyboardEvent, ReactNode, RefObject } from "react";
import { call } from "@/components/ui/call";
import type { Matches } from "@/lib/features/sources/find-in-source";
import type { Span } from "@/lib/text/span";
import { keepKey, takeKey } from "./keys";

const TYPING_PAUSE_MS = 200;
const LONGEST_QUERY = 500;

interface FindBoxProps {
  projectId: string;
  readingId: string;
  input: RefObject<HTMLInputElement | null>;
  /** The first match shown is the first from here on. */
  from: number;
  onFound: (match: Span | null) => void;
  /** Hands the keyboard back to the text. */
  onLeave: () => void;
}

type Result = (Matches & { current: number }) | "searching" | "failed" | null;

function inWords(result: Result): string {
  if (result === null) return "";
  if (result === "searching") return "Finding…";
  if (result === "failed") return "Failed: press Enter";
  const { spans, current, isCut } = result;
  if (spans.length === 0) return "Not found";
  return `${current + 1} of ${spans.length.toLocaleString("en")}${isCut ? "+" : ""}`;
}

/** The browser's own find sees only the few pages that are drawn. */
export function FindBox(props: FindBoxProps): ReactNode {
  const { projectId, readingId, input, from, onFound, onLeave } = props;
  const [query, setQuery] = useState("");
  const [result, setResult] = useState<Result>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const latestQuery = useRef("");

  useEffect(() => () => clearTimeout(pause.current), []);

  function show(matches: Matches, current: number): void {
    setResult({ ...matches, current });
    onFound(matches.spans[current] ?? null);
  }

  async function find(text: string): Promise<void> {
    setResult("searching");
    const asked = call("findInSource", { projectId, readingId, query: text });
    const matches = await asked.catch(() => null);
    if (latestQuery.current !== text) return;
    if (!matches) {
      setResult("failed");
      return;
    }
    const ahead = matches.spans.findIndex(([, end]) => end > from);
    show(matches, Math.max(0, ahead));
  }

  function type(text: string): void {
    setQuery(text);
    latestQuery.current = text;
    clearTimeout(pause.current);
    if (text.trim()) {
      setResult("searching");
      pause.current = setTimeout(() => void find(text), TYPING_PAUSE_MS);
    } else {
      setResult(null);
      onFound(null);
    }
  }

  const matches = typeof result === "object" && result?.spans.length ? result : null;

  function step(by: 1 | -1): void {
    if (result === "failed") void find(query);
    if (!matches) return;
    const count = matches.spans.length;
    show(matches, (matches.current + by + count) % count);
  }

  function onKeyDown(event: KeyboardEvent): void {
    keepKey(event);
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter") {
      takeKey(event);
      step(event.shiftKey ? -1 : 1);
    } else if (event.key === "Escape" || event.key === "ArrowDown") {
      takeKey(event);
      type("");
      onLeave();
    }
  }

  const stepButton = (label: string, by: 1 | -1, Icon: typeof ChevronUp): ReactNode => (
    <button
      type="button"
      aria-label={label}
      className="hover:bg-sunken grid size-6 place-items-center rounded"
      onClick={() => step(by)}
      onKeyDown={keepKey}
    >
      <Icon aria-hidden className="size-3.5" />
    </button>
  );

  return (
    <div className="text-muted flex shrink-0 items-center gap-1 text-xs">
      <span role="status" className="whitespace-nowrap tabular-nums">
        {inWords(result)}
      </span>
      {matches && stepButton("Previous match", -1, ChevronUp)}
      {matches && stepButton("Next match", 1, ChevronDown)}
      <div className="relative">
        <Search aria-hidden className="pointer-events-none absolute start-2 top-2 size-3.5" />
        <input
          ref={input}
          type="search"
          dir="auto"
          aria-label="Find in this source"
          placeholder="Find"
          maxLength={LONGEST_QUERY}
          value={query}
          className="border-field-line bg-surface text-ink placeholder:text-muted h-7.5 w-28 rounded-lg border pr-1.5 pl-7 text-[0.8125rem] focus-visible:outline-offset-0 @lg:w-40"
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}
