"use client";

import { useState, type ReactNode } from "react";
import { SourcePane } from "@/components/source/source-pane";
import { call } from "@/components/ui/call";
import type { Commands } from "@/components/workbench/commands";
import { Workbench, type TaskParts } from "@/components/workbench/workbench";
import type { RelationCard } from "@/lib/features/research/relations/get-relations";
import { claimOf } from "@/lib/pipelines/relations/spec";
import type { Span } from "@/lib/text/span";
import { useFindingBench, type FindingBenchStart } from "../finding-bench";
import { FindingQuestion } from "../finding-question";
import { hasOpinion } from "./model-opinion";
import { NamesDialog } from "./names-dialog";
import { RelationQuestion } from "./relation-question";

/** What the person is in the middle of, on the card where they began it. */
type Mode = { card: RelationCard } & (
  { is: "selecting" | "readingOpinion" } | { is: "naming"; span?: Span }
);

function focusOf({ finding }: RelationCard): Span[] {
  const { quote, nearest } = finding.body.candidate;
  const passage = quote ?? nearest;
  return passage ? [passage.span] : [];
}

export function RelationsWorkbench(start: FindingBenchStart<RelationCard>): ReactNode {
  const bench = useFindingBench(start, (input) => call("getRelationCard", input), focusOf);
  const [begun, setMode] = useState<Mode | null>(null);
  const mode = begun?.card.task.id === bench.taskId ? begun : null;
  const close = (): void => setMode(null);

  function answersTo(card: RelationCard): Commands {
    const { body, status, decision } = card.finding;
    const hasQuote = body.candidate.quote !== null;
    const decided = decision && status;
    return [
      hasQuote &&
        decided !== "accepted" && {
          key: bench.isMine ? "Enter" : "A",
          label: "Accept",
          run: () => bench.give("accepted"),
        },
      decided !== "dropped" && { key: "D", label: "Reject", run: () => bench.give("dropped") },
      hasQuote && {
        key: "E",
        label: "Change the names",
        run: () => setMode({ card, is: "naming" }),
      },
      { key: "S", label: "Select the quote", run: () => setMode({ card, is: "selecting" }) },
    ];
  }

  function partsOf(card: RelationCard): TaskParts {
    const { finding, spec } = card;
    const { candidate } = finding.body;
    const sentence = candidate.referent?.sentence;
    const isSelecting = mode?.is === "selecting";
    const showsOpinion = finding.decision !== null || mode?.is === "readingOpinion";
    const commands: Commands = [
      ...(bench.mayDecide ? answersTo(card) : []),
      hasOpinion(candidate) &&
        !showsOpinion && {
          key: "V",
          label: "Show the model’s view",
          run: () => setMode({ card, is: "readingOpinion" }),
        },
    ];
    // Enter means one thing at a time.
    const offered = isSelecting ? [] : commands;
    return {
      label: claimOf(spec, candidate),
      question: (
        <FindingQuestion card={card}>
          <RelationQuestion card={card} showsOpinion={showsOpinion} />
        </FindingQuestion>
      ),
      answers: offered,
      otherwise: offered,
      source: (
        <SourcePane
          source={finding.source}
          focus={mode?.is === "naming" && mode.span ? [mode.span] : focusOf(card)}
          marks={sentence ? [sentence.span] : []}
          isSelecting={isSelecting}
          onSelect={bench.mayDecide ? (span) => setMode({ card, is: "naming", span }) : undefined}
          onCancelSelect={close}
          selectLabel="Use these words"
        />
      ),
    };
  }

  return (
    <Workbench bench={bench} parts={bench.card && partsOf(bench.card)}>
      {mode?.is === "naming" && (
        <NamesDialog bench={bench} card={mode.card} span={mode.span} onClose={close} />
      )}
    </Workbench>
  );
}
