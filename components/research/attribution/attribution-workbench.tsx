"use client";

import { useState, type ReactNode } from "react";
import { SourcePane } from "@/components/source/source-pane";
import { call } from "@/components/ui/call";
import type { Commands } from "@/components/workbench/commands";
import { Workbench, type TaskParts } from "@/components/workbench/workbench";
import type { AttributionCard } from "@/lib/features/research/attribution/get-attribution";
import type { Span } from "@/lib/text/span";
import { useFindingBench, type FindingBenchStart } from "../finding-bench";
import { FindingQuestion } from "../finding-question";
import { AttributionQuestion } from "./attribution-question";
import { SpeakerDialog } from "./speaker-dialog";

/** What the person is in the middle of, on the card where they began it. */
type Mode = { card: AttributionCard } & (
  { is: "selecting" | "readingRecord" } | { is: "naming"; span: Span | null }
);

function focusOf({ finding: { body } }: AttributionCard): Span[] {
  if ("claim" in body) return body.claim.spans;
  return body.rejection.span ? [body.rejection.span] : [];
}

function spansInRecord({ finding: { body } }: AttributionCard): Span[] | undefined {
  const check = "claim" in body ? body.check : null;
  return (check?.match ?? check?.nearest)?.spans;
}

export function AttributionWorkbench(start: FindingBenchStart<AttributionCard>): ReactNode {
  const bench = useFindingBench(start, (input) => call("getAttributionCard", input), focusOf);
  const [begun, setMode] = useState<Mode | null>(null);
  const mode = begun?.card.task.id === bench.taskId ? begun : null;
  const close = (): void => setMode(null);

  function answersTo(card: AttributionCard): Commands {
    const { body, status, decision } = card.finding;
    const isClaim = "claim" in body;
    const isSettledAs = (as: string): boolean => status === as && decision !== null;
    return [
      isClaim &&
        !isSettledAs("accepted") && {
          key: bench.isMine ? "Enter" : "A",
          label: "Accept",
          run: () => bench.give("accepted"),
        },
      !isSettledAs("dropped") && { key: "D", label: "Drop", run: () => bench.give("dropped") },
      isClaim && {
        key: "E",
        label: "Change the speaker",
        run: () => setMode({ card, is: "naming", span: null }),
      },
      { key: "S", label: "Select the words", run: () => setMode({ card, is: "selecting" }) },
    ];
  }

  function sourceOf(card: AttributionCard): ReactNode {
    const { record, finding } = card;
    if (mode?.is === "readingRecord" && record) {
      return <SourcePane source={record} focus={spansInRecord(card)} />;
    }
    const evidence = "claim" in finding.body ? finding.body.claim.evidence : null;
    return (
      <SourcePane
        source={finding.source}
        focus={mode?.is === "naming" && mode.span ? [mode.span] : focusOf(card)}
        marks={evidence ? [evidence] : []}
        isSelecting={mode?.is === "selecting"}
        onSelect={bench.mayDecide ? (span) => setMode({ card, is: "naming", span }) : undefined}
        onCancelSelect={close}
        selectLabel="Use these words"
      />
    );
  }

  function partsOf(card: AttributionCard): TaskParts {
    const isOnRecord = mode?.is === "readingRecord";
    const commands: Commands = [
      ...(bench.mayDecide ? answersTo(card) : []),
      spansInRecord(card) && {
        key: "R",
        label: isOnRecord ? "Back to the source" : "Show the record",
        run: () => setMode(isOnRecord ? null : { card, is: "readingRecord" }),
      },
    ];
    // Enter means one thing at a time.
    const offered = mode?.is === "selecting" ? [] : commands;
    return {
      label: `Attribution ${card.finding.position + 1}`,
      question: (
        <FindingQuestion card={card}>
          <AttributionQuestion card={card} />
        </FindingQuestion>
      ),
      answers: offered,
      otherwise: offered,
      source: sourceOf(card),
    };
  }

  return (
    <Workbench bench={bench} parts={bench.card && partsOf(bench.card)}>
      {mode?.is === "naming" && (
        <SpeakerDialog bench={bench} card={mode.card} span={mode.span} onClose={close} />
      )}
    </Workbench>
  );
}
