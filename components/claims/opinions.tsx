// What people and models have said of a claim. It is always drawn after the evidence.
import type { ReactNode } from "react";
import { Key } from "@/components/ui/button";
import type { FlagLabel } from "@/lib/features/chapters/layer-2/list-layer-2";
import { STATUSES } from "@/lib/features/chapters/layer-2/statuses";
import type { ExpertVerdict } from "@/lib/features/chapters/layer-2/verdict";
import type { SuggestionView } from "@/lib/features/chapters/suggestions/suggestion";
import { CHECK_NAMES, CHECKS, TAXONOMY, type CheckName } from "@/lib/features/chapters/taxonomy";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";

export function Opinion({ from, children }: { from: string; children: ReactNode }): ReactNode {
  return (
    <div className="border-line-strong space-y-0.5 border-s-2 ps-3">
      <p className="text-muted text-xs">{from}</p>
      {children}
    </div>
  );
}

interface CheckAnswersProps<Answer> {
  checks: Partial<Record<CheckName, Answer>>;
  /** The answer that each sentence lists, by its opening words. */
  answers: Record<string, Answer>;
}

function CheckAnswers<Answer>({ checks, answers }: CheckAnswersProps<Answer>): ReactNode {
  const sentences = Object.entries(answers).flatMap(([opening, answer]) => {
    const given = CHECK_NAMES.filter((check) => checks[check] === answer);
    const names = namesInWords(given.map((check) => CHECKS[check].name.toLowerCase()));
    return names ? `${opening} ${names}.` : [];
  });
  return sentences.length > 0 && <p className="text-muted text-xs">{sentences.join(" ")}</p>;
}

export function LabelOpinion({
  label: { type, reason, checks, by },
}: {
  label: FlagLabel;
}): ReactNode {
  return (
    <Opinion from={`${by}, in Layer 1`}>
      <p>
        <span className="font-semibold">{TAXONOMY[type].name}.</span> <bdi>{reason}</bdi>
      </p>
      <CheckAnswers checks={checks} answers={{ Fails: false, Passes: true }} />
    </Opinion>
  );
}

export function VerdictOpinion({
  verdict: { status, reason, suggestion, by },
}: {
  verdict: ExpertVerdict;
}): ReactNode {
  return (
    <Opinion from={`${by}, in Layer 2`}>
      <p>
        <span className="font-semibold">{STATUSES[status].name}.</span> <bdi>{reason}</bdi>
      </p>
      {suggestion && (
        <p>
          <span className="font-semibold">Suggestion:</span> <bdi>{suggestion}</bdi>
        </p>
      )}
    </Opinion>
  );
}

const SUGGESTED_TYPES = {
  ...TAXONOMY,
  none: { name: "No fault found" },
  uncertain: { name: "Type uncertain" },
};

/** Closed until the reader opens it, so that they meet the evidence first. */
export function ModelOpinion({
  suggestion: { model, type, reason, checks, doubts, quotes, droppedQuotes },
  isOpen,
  onToggle,
  children,
}: {
  suggestion: SuggestionView;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <details
      open={isOpen}
      onToggle={(event) => onToggle(event.currentTarget.open)}
      className="border-line-strong border-s-2 border-dashed ps-3"
    >
      <summary aria-keyshortcuts="M" className="text-muted py-1 text-xs wrap-anywhere">
        A model’s suggestion, which decides nothing · <bdi>{model}</bdi> <Key>M</Key>
      </summary>
      <div className="space-y-1">
        {quotes.map(({ sourceId, location, text }) => (
          <p key={sourceId + text}>
            <bdi className="font-serif">“{text}”</bdi>{" "}
            <bdi className="text-muted text-xs">
              {sourceId} · {location}
            </bdi>
          </p>
        ))}
        <p>
          <span className="font-semibold">{SUGGESTED_TYPES[type].name}.</span> <bdi>{reason}</bdi>
        </p>
        <CheckAnswers
          checks={checks}
          answers={{ Fails: "fail", Passes: "pass", "Uncertain of": "uncertain" }}
        />
        {doubts.map((doubt) => (
          <p key={doubt} className="text-xs">
            <span className="font-semibold">Uncertain:</span> <bdi>{doubt}</bdi>
          </p>
        ))}
        {droppedQuotes > 0 && (
          <p className="text-warn text-xs">
            {plural(droppedQuotes, "quote that it gave is", "quotes that it gave are")} in no
            source, and left out.
          </p>
        )}
        {children}
      </div>
    </details>
  );
}
