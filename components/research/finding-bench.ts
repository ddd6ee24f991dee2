"use client";

import { useProject } from "@/components/shell/project-context";
import { prefetchPassage } from "@/components/source/source-pane";
import { call } from "@/components/ui/call";
import type { BenchStart } from "@/components/workbench/desk";
import { useBench, type Bench } from "@/components/workbench/use-bench";
import type { FindingCard } from "@/lib/features/research/findings/finding-card";
import type { Span } from "@/lib/text/span";

type AnyCard = FindingCard<unknown>;

export type FindingBenchStart<Card> = BenchStart<Card> & { runId: string };

export interface FindingBench<Card extends AnyCard> extends Bench<Card> {
  /** Whether this person can answer the finding in view, waiting or not. */
  mayDecide: boolean;
  give: (verdict: "accepted" | "dropped") => void;
}

/** Someone who overturns a finding that did not wait for them stays to see what it became. */
export function staysUnlessAsked<Card extends AnyCard>(
  bench: Bench<Card>,
): (() => true) | undefined {
  return bench.isMine ? undefined : () => true;
}

export function useFindingBench<Card extends AnyCard>(
  start: FindingBenchStart<Card>,
  loadCard: (input: { projectId: string; taskId: string }) => Promise<Card>,
  focusOf: (card: Card) => Span[],
): FindingBench<Card> {
  const { projectId, paths, may } = useProject();
  const { runId } = start;
  const bench = useBench<Card>(
    {
      loadQueue: () => call("getRunQueue", { projectId, runId, task: start.card?.task.id }),
      loadCard: (taskId) => loadCard({ projectId, taskId }),
      prepare: (card) => {
        prefetchPassage(projectId, card.finding.source.readingId, focusOf(card)[0]?.[0] ?? 0);
      },
      undo: (input) => call("undoFindingDecision", input),
      settle: (input) => call("settleFindingDispute", input),
      exit: {
        href: paths.run(runId),
        label: "Go to the results",
        whatNext: "The run’s page has the results, to use or export.",
      },
    },
    start,
  );
  const task = bench.card?.task;
  return {
    ...bench,
    mayDecide: may("reviewFinding") && !task?.obstacle && task?.state !== "disputed",
    give: (verdict) =>
      void bench.attempt({
        name: verdict,
        send: (about) => call("decideFinding", { ...about, verdict }),
        staysIf: staysUnlessAsked(bench),
      }),
  };
}
