import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Link } from "@/components/ui/link";
import { Badge, Notice } from "@/components/ui/status";
import { toneOfVerdict } from "@/components/workbench/tones";
import type { QuoteCard, QuoteView } from "@/lib/features/batches/get-quote-card";
import { nameProblem } from "@/lib/features/batches/quote-wording";
import { TASK_KINDS } from "@/lib/features/tasks/kinds";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import { capitalised } from "@/lib/text/capitalised";
import { plural } from "@/lib/text/plural";
import { CheckRows, rowsFor, type CheckRow } from "./check-rows";
import { FoundElsewhere } from "./found-elsewhere";
import { QuoteBadge } from "./quote-status";
import { QuoteWords } from "./quote-words";
import { RestingFindings } from "./resting-findings";

function TaskBadge({ card: { task, quote, hasFailedRecheck } }: { card: QuoteCard }): ReactNode {
  const { kind, state, verdict } = task;
  if (state === "disputed") return <Badge tone="warn">Two people disagree</Badge>;
  if (state === "retired") return <Badge tone="open">No longer needed</Badge>;
  if (state === "done") {
    const outcome = verdict ? VERDICTS[verdict].outcome : "answered";
    return <Badge tone={toneOfVerdict(verdict)}>{capitalised(outcome)}</Badge>;
  }
  if (!quote) return <Badge tone="bad">Incomplete distillate</Badge>;
  if (kind === "spotCheck" || kind === "recheck") {
    return <Badge tone="open">{TASK_KINDS[kind].heading}</Badge>;
  }
  if (kind === "removal") {
    return <Badge tone="bad">{hasFailedRecheck ? "Failed the recheck" : "Removal proposed"}</Badge>;
  }
  const [problem] = quote.result?.problems ?? [];
  if (kind === "repair" && !problem) return <Badge tone="bad">Failed the spot-check</Badge>;
  const status = kind === "warning" ? "warning" : quote.status;
  return <QuoteBadge status={status} label={problem && nameProblem(problem.code)} />;
}

function Judgement({ quote }: { quote: QuoteView }): ReactNode {
  const findings = quote.findings.map(({ number }) => number).join(" and ");
  return (
    <section aria-label="Your judgement" className="bg-accent-soft rounded-xl p-3.5">
      <h3 className="eyebrow mb-1">The words are there. Now read around them.</h3>
      <p className="text-[0.95rem] font-medium">Does the passage say this in its context?</p>
      {findings && (
        <p className="text-[0.95rem] font-medium">Does it support finding {findings}?</p>
      )}
    </section>
  );
}

function advice({ task, quote, hasFailedRecheck }: QuoteCard): ReactNode {
  const hasFindings = (quote?.findings.length ?? 0) > 0;
  if (task.verdict === "repaired" && hasFindings && !quote?.isDropped) {
    return (
      <Notice tone="warn">
        Read the finding again now that the quote has changed, and edit it if it no longer holds.
      </Notice>
    );
  }
  if (task.state !== "open" || !hasFailedRecheck) return null;
  return (
    <Notice tone="warn">
      A quote that fails the recheck is removed and marked unchecked
      {hasFindings && ", and so is a finding that rests on it"}. The next quote in the draw takes
      its place.
    </Notice>
  );
}

export function nameOfCard({ quote, sourceLabel }: QuoteCard): string {
  if (!quote) return `Distillate of ${sourceLabel}`;
  const place = quote.origin === "bank" ? `quote ${quote.number}` : "a finding’s quote";
  return `${sourceLabel} · ${place} · ${plural(quote.words, "word")}`;
}

export function QuoteQuestion({ card }: { card: QuoteCard }): ReactNode {
  const { paths } = useProject();
  const { task, quote, problems, distillateId } = card;
  const isOpen = task.state === "open";
  const isSample = task.kind === "spotCheck" || task.kind === "recheck";
  const isAbsent = quote?.result?.problems.some(({ code }) => code === "not-found");
  const faults = problems.map(({ message }): CheckRow => ({
    tone: "bad",
    name: "Fault",
    message,
  }));
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2>
          <TaskBadge card={card} />
        </h2>
        <Link
          href={paths.distillate(distillateId)}
          className="text-muted py-1 text-xs hover:underline"
        >
          {nameOfCard(card)}
        </Link>
      </div>
      {quote ? (
        <>
          <QuoteWords
            quote={quote}
            showsRepair={isOpen && ["repair", "warning"].includes(task.kind)}
          />
          {isOpen && isSample && <Judgement quote={quote} />}
          <CheckRows rows={rowsFor(quote)} />
          {isOpen && isAbsent && (
            <FoundElsewhere taskId={task.id} isNearMiss={Boolean(quote.result?.nearest)} />
          )}
          <RestingFindings quote={quote} />
        </>
      ) : (
        <>
          <p className="text-base">
            A distillate needs its source’s id and a date at the top, and all nine sections, in
            order and filled in. Where the source has nothing to say, the section should say so.
          </p>
          <CheckRows rows={faults} />
        </>
      )}
      {advice(card)}
    </>
  );
}
