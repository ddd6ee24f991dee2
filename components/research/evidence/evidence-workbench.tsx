"use client";

import type { ReactNode } from "react";
import { CheckRows } from "@/components/quotes/check-rows";
import { Words } from "@/components/quotes/quote-words";
import { SourcePane } from "@/components/source/source-pane";
import { call } from "@/components/ui/call";
import type { Commands } from "@/components/workbench/commands";
import { Workbench, type TaskParts } from "@/components/workbench/workbench";
import { isInSet } from "@/lib/features/research/evidence/evidence-finding";
import type { EvidenceCard } from "@/lib/features/research/evidence/get-evidence-set";
import type { Span } from "@/lib/text/span";
import { FindingBadge } from "../finding-badge";
import { useFindingBench, type FindingBench, type FindingBenchStart } from "../finding-bench";
import { FindingQuestion } from "../finding-question";
import { rowsAbout } from "./quote-rows";

function focusOf({ finding }: EvidenceCard): Span[] {
  return [finding.body.quote.span];
}

function Question({ card: { claim, method, finding } }: { card: EvidenceCard }): ReactNode {
  const { label, source, body } = finding;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2>
          <FindingBadge finding={finding} word="Kept" />
        </h2>
        <p className="text-muted text-xs">
          {label} · {source.label} · {body.quote.location}
        </p>
      </div>
      <section aria-label="The claim">
        <h3 className="eyebrow mb-1">The claim</h3>
        <p dir="auto" className="text-base">
          {claim}
        </p>
      </section>
      <Words title="The source says">{body.quote.text}</Words>
      <CheckRows rows={rowsAbout(body, method !== "words")} />
    </>
  );
}

function commandsFor(bench: FindingBench<EvidenceCard>, { finding }: EvidenceCard): Commands {
  if (!bench.mayDecide) return [];
  const isIn = isInSet(finding);
  const move = (to: "earlier" | "later"): void =>
    void bench.attempt({
      name: to,
      send: async (about) => {
        await call("moveEvidenceQuote", { ...about, to });
        return { notice: null };
      },
      staysIf: () => true,
    });
  const mayConfirm = finding.decision === null;
  if (!isIn) {
    return [
      bench.isMine && { key: "D", label: "Leave it out", run: () => bench.give("dropped") },
      { key: "A", label: "Add it to the set", run: () => bench.give("accepted") },
    ];
  }
  return [
    mayConfirm && {
      key: bench.isMine ? "Enter" : "A",
      label: "Keep",
      run: () => bench.give("accepted"),
    },
    { key: "D", label: "Drop", run: () => bench.give("dropped") },
    { key: "B", label: "Move up", run: () => move("earlier") },
    { key: "N", label: "Move down", run: () => move("later") },
  ];
}

export function EvidenceWorkbench(start: FindingBenchStart<EvidenceCard>): ReactNode {
  const bench = useFindingBench(start, (input) => call("getEvidenceCard", input), focusOf);

  function partsOf(card: EvidenceCard): TaskParts {
    const commands = commandsFor(bench, card);
    return {
      label: `Quote ${card.finding.label}`,
      question: (
        <FindingQuestion card={card}>
          <Question card={card} />
        </FindingQuestion>
      ),
      answers: commands,
      otherwise: commands,
      source: <SourcePane source={card.finding.source} focus={focusOf(card)} />,
    };
  }

  return <Workbench bench={bench} parts={bench.card && partsOf(bench.card)} />;
}
