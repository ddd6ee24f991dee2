"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { ClaimText } from "@/components/claims/claim-text";
import { useProject } from "@/components/shell/project-context";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Button, ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card, Empty } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Page } from "@/components/ui/page";
import { Badge, Notice, StatusIcon } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import { useDraft } from "@/components/ui/use-draft";
import type { Passage } from "@/lib/features/chapters/evidence";
import type {
  CitationPreview,
  SuggestedCitation,
} from "@/lib/features/chapters/flags/cite-in-bulk";
import { itemAt } from "@/lib/text/item-at";
import { plural } from "@/lib/text/plural";

interface SuggestionProps {
  suggestion: SuggestedCitation;
  passage: Passage;
  /** Null for someone who may only read. */
  isTicked: boolean | null;
  onTick: (isTicked: boolean) => void;
  onNext: () => void;
}

function Suggestion({ suggestion, passage, isTicked, onTick, onNext }: SuggestionProps): ReactNode {
  const { label, text, passages, isClose } = suggestion;
  const concerns = passage === passages[0] ? suggestion.concerns : [];
  return (
    <li className="has-checked:bg-accent-soft/50 grid gap-x-6 gap-y-2 px-4.5 py-3 md:grid-cols-2">
      <label className="flex items-start gap-3">
        {isTicked !== null && (
          <input
            type="checkbox"
            aria-label={`Cite ${passage.source.label} for ${label}`}
            className="mt-1 shrink-0"
            checked={isTicked}
            onChange={(event) => onTick(event.target.checked)}
          />
        )}
        <bdi className="mt-0.5 min-w-8 shrink-0 font-semibold">{label}</bdi>
        <span dir="auto" className="min-w-0 font-serif text-[1.05rem] leading-normal wrap-anywhere">
          <ClaimText text={text} />
        </span>
      </label>
      <div className="min-w-0 space-y-1">
        <p dir="auto" className="font-serif text-base leading-normal wrap-anywhere">
          “{passage.text}”
        </p>
        {concerns.map((concern) => (
          <p key={concern} className="flex gap-2 text-[0.8125rem]">
            <StatusIcon tone="warn" className="mt-[3px]" /> {concern}
          </p>
        ))}
        <div className="flex min-h-6 flex-wrap items-center gap-2">
          <p className="text-muted min-w-0 flex-1 basis-32 truncate text-xs">
            <span className="text-ink font-semibold">{passage.source.label}</span> ·{" "}
            {passage.location}
          </p>
          {!isClose && concerns.length === 0 && <Badge tone="warn">Weak match</Badge>}
          {passages.length > 1 && (
            <Button
              size="small"
              variant="quiet"
              className="-my-1"
              aria-label={`Another source for ${label}`}
              onClick={onNext}
            >
              Another source
            </Button>
          )}
        </div>
      </div>
    </li>
  );
}

/** Each uncited claim beside the passage that it might cite. Nothing is ticked for the reader. */
export function CitationsPage({
  chapterId,
  preview,
}: {
  chapterId: string;
  preview: CitationPreview;
}): ReactNode {
  const { projectId, paths, may } = useProject();
  const { title, suggestions, total, awaitsCitations, isChecking } = preview;
  const router = useRouter();
  const action = useAction();
  // Kept as a draft, since reading two hundred of these may take more than one sitting.
  const draft = useDraft(`citations:${chapterId}`);
  const [turns, setTurns] = useState<Record<string, number>>({});
  const ticks = new Set(draft.text.split(" "));

  const tickOf = ({ claimId }: SuggestedCitation, { source }: Passage): string =>
    `${claimId}:${source.readingId}`;
  function passageOf(suggestion: SuggestedCitation): Passage {
    const { claimId, passages } = suggestion;
    const tickedOne = passages.find((passage) => ticks.has(tickOf(suggestion, passage)));
    return tickedOne ?? itemAt(passages, (turns[claimId] ?? 0) % passages.length);
  }
  const ticked = suggestions.filter((each) => ticks.has(tickOf(each, passageOf(each))));
  const tick = (chosen: SuggestedCitation[]): void =>
    draft.setText(chosen.map((each) => tickOf(each, passageOf(each))).join(" "));
  const without = (suggestion: SuggestedCitation): SuggestedCitation[] =>
    ticked.filter((each) => each !== suggestion);

  async function add(): Promise<void> {
    const citations = ticked.map((suggestion) => {
      const { source, span } = passageOf(suggestion);
      const { claimId, fingerprint } = suggestion;
      return { claimId, fingerprint, passage: { readingId: source.readingId, span } };
    });
    await call("addCitations", { projectId, chapterId, citations, requestId: draft.requestId() });
    draft.clear();
    router.push(paths.chapter(chapterId));
  }

  const close = suggestions.filter(({ isClose }) => isClose);
  const tickClose = may("addCitation") && close.length > 0 && (
    <Button
      size="small"
      className="text-ink"
      onClick={() => tick([...new Set([...ticked, ...close])])}
    >
      Tick the {plural(close.length, "close match", "close matches")}
    </Button>
  );
  const rest = total - ticked.length;
  return (
    <Page
      title="Suggested citations"
      trail={[
        { label: "Chapters", href: paths.chapters },
        { label: title, href: paths.chapter(chapterId) },
      ]}
      summary="These passages share a claim’s words. Tick those that say what it says."
    >
      {isChecking && (
        <Notice tone="waiting">
          Searching the admitted sources…
          <AutoRefresh />
        </Notice>
      )}
      <Card title={`${plural(total, "claim")} without a citation`} aside={tickClose}>
        <ul className="divide-line divide-y">
          {suggestions.map((suggestion) => (
            <Suggestion
              key={suggestion.claimId}
              suggestion={suggestion}
              passage={passageOf(suggestion)}
              isTicked={may("addCitation") ? ticked.includes(suggestion) : null}
              onTick={(isTicked) => tick(isTicked ? [...ticked, suggestion] : without(suggestion))}
              onNext={() => {
                tick(without(suggestion));
                setTurns({
                  ...turns,
                  [suggestion.claimId]: suggestion.passages.indexOf(passageOf(suggestion)) + 1,
                });
              }}
            />
          ))}
        </ul>
        {suggestions.length === 0 && !isChecking && (
          <Empty
            title="There is nothing to suggest"
            action={<ButtonLink href={paths.chapter(chapterId)}>Go to the chapter</ButtonLink>}
          >
            {total === 0
              ? "No claim is waiting for a citation."
              : "No admitted source shares words with these claims."}
          </Empty>
        )}
      </Card>
      {may("addCitation") && (suggestions.length > 0 || awaitsCitations) && (
        <div className="border-line bg-surface sticky bottom-3 space-y-2 rounded-xl border px-4.5 py-2.5 shadow-lg">
          <ErrorNotice error={action.error} />
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p role="status" className="text-muted">
              {rest > 0 &&
                `${plural(rest, "claim")} will be left as ${rest === 1 ? "a gap" : "gaps"}, to decide one by one.`}
            </p>
            <Button
              variant={ticked.length > 0 ? "primary" : "plain"}
              disabled={isChecking || (ticked.length === 0 && !awaitsCitations)}
              aria-busy={action.isBusy}
              onClick={() => void action.run(add)}
            >
              {ticked.length === 0 && awaitsCitations
                ? "Add none"
                : `Add ${plural(ticked.length, "citation")}`}
            </Button>
          </div>
        </div>
      )}
    </Page>
  );
}
