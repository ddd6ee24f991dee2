"use client";

import { useState, type ReactNode } from "react";
import { EditorDialog, type Edit } from "@/components/distillates/editor-dialog";
import { useProject } from "@/components/shell/project-context";
import { prefetchPassage, SourcePane } from "@/components/source/source-pane";
import { call } from "@/components/ui/call";
import { Empty } from "@/components/ui/card";
import { AskForNote, type NoteRequest } from "@/components/workbench/ask-for-note";
import type { BenchStart, Desk } from "@/components/workbench/desk";
import { useBench, type Bench } from "@/components/workbench/use-bench";
import { Workbench, type TaskParts } from "@/components/workbench/workbench";
import type { QuoteCard } from "@/lib/features/batches/get-quote-card";
import type { Span } from "@/lib/text/span";
import { editCommand, quoteAnswers, repairing, type AnswerTools } from "./quote-answers";
import { nameOfCard, QuoteQuestion } from "./quote-question";

/** What the person is in the middle of, on the card where they began it. */
type Mode = { card: QuoteCard } & (
  { is: "selecting" | "editing" } | { is: "noting"; request: NoteRequest }
);

const MENDING_KINDS = ["repair", "locator", "warning"];

function useQuoteDesk(batchId: string): Desk<QuoteCard> {
  const { projectId, paths } = useProject();
  return {
    loadQueue: () => call("getBatchQueue", { projectId, batchId }),
    loadMark: async () => (await call("getPulse", { projectId, batchId })).mark,
    loadCard: (taskId) => call("getQuoteCard", { projectId, taskId }),
    prepare: ({ source, focus }) => {
      if (source) prefetchPassage(projectId, source.readingId, focus[0]?.[0] ?? 0);
    },
    undo: (input) => call("undoQuoteDecision", input),
    settle: (input) => call("settleQuoteDispute", input),
    exit: {
      href: paths.batch(batchId),
      label: "Go to the batch",
      whatNext: "The batch’s page shows what is left before it can be approved.",
    },
  };
}

/** An edit answers the task that it was opened on, where that task still waits for one. */
async function saveEdit(bench: Bench<QuoteCard>, edit: Edit, requestId: string): Promise<void> {
  if (!bench.isMine) {
    await call("editDistillate", edit);
    await bench.reload();
    return;
  }
  await bench.decide({
    name: "edit",
    requestId,
    send: (task) => call("editDistillate", { ...edit, task }),
    staysIf: ({ task }) => task.state === "open",
  });
}

/** Once the quote itself passes, what is left to edit is the finding that rests on it. */
function lineToEdit({ quote, problems }: QuoteCard): number {
  if (!quote) return problems[0]?.line ?? 1;
  const finding = quote.result?.status === "pass" ? quote.findings[0] : undefined;
  return finding?.line ?? quote.line;
}

export function BatchWorkbench(props: BenchStart<QuoteCard> & { batchId: string }): ReactNode {
  const { may } = useProject();
  const bench = useBench(useQuoteDesk(props.batchId), props);
  const [mode, setMode] = useState<Mode | null>(null);
  const close = (): void => setMode(null);

  function partsOf(card: QuoteCard): TaskParts {
    const { task, source, sourceLabel, focus, marks } = card;
    const tools: AnswerTools = {
      bench,
      may,
      ask: (request) => setMode({ card, is: "noting", request }),
      select: () => setMode({ card, is: "selecting" }),
      edit: () => setMode({ card, is: "editing" }),
    };
    const takesSelection = bench.isMine && MENDING_KINDS.includes(task.kind);
    const isSelecting = takesSelection && mode?.is === "selecting" && mode.card.task.id === task.id;
    const repairWith = async (readingId: string, span: Span): Promise<void> => {
      if (await bench.attempt(repairing({ readingId, span }))) close();
    };
    return {
      label: nameOfCard(card),
      question: <QuoteQuestion card={card} />,
      // Enter means one thing at a time.
      answers: isSelecting ? [] : quoteAnswers(card, tools),
      otherwise: [task.verdict === "repaired" && may("repair") && editCommand(tools)],
      source: source ? (
        <SourcePane
          source={source}
          focus={focus}
          marks={marks}
          isSelecting={isSelecting}
          onSelect={takesSelection ? (span) => void repairWith(source.readingId, span) : undefined}
          onCancelSelect={close}
          selectLabel="Use as the quote"
        />
      ) : (
        <Empty title={`${sourceLabel} is not here yet`}>
          Its text appears once it is uploaded and a coordinator has admitted it.
        </Empty>
      ),
    };
  }

  return (
    <Workbench bench={bench} parts={bench.card && partsOf(bench.card)}>
      {mode?.is === "noting" && (
        <AskForNote bench={bench} task={mode.card.task} request={mode.request} onClose={close} />
      )}
      {mode?.is === "editing" && (
        <EditorDialog
          distillateId={mode.card.distillateId}
          sourceLabel={mode.card.sourceLabel}
          line={lineToEdit(mode.card)}
          onSave={(edit, requestId) => saveEdit(bench, edit, requestId)}
          onClose={close}
        />
      )}
    </Workbench>
  );
}
