"use client";

import { useProject } from "@/components/shell/project-context";
import { prefetchPassage } from "@/components/source/source-pane";
import { call } from "@/components/ui/call";
import type { BenchStart } from "@/components/workbench/desk";
import { neighbourOf, nextOpenTask } from "@/components/workbench/next-task";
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
      loadCard: (id) => loadCard({ projectId, taskId: id }),
      prepare: (next) => {
        prefetchPassage(projectId, next.finding.source.readingId, focusOf(next)[0]?.[0] ?? 0);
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
  const { queue, taskId, card } = bench;
  const task = card?.task;
  return {
    ...bench,
    // With nothing waiting, the person is here to read, so going on means the next in the list.
    moveOn: () => bench.goTo(nextOpenTask(queue, taskId) ?? neighbourOf(queue, taskId, 1)),
    mayDecide: may("reviewFinding") && !task?.obstacle && task?.state !== "disputed",
    give: (verdict) =>
      void bench.attempt({
        name: verdict,
        send: (about) => call("decideFinding", { ...about, verdict }),
        staysIf: staysUnlessAsked(bench),
      }),
  };
}
