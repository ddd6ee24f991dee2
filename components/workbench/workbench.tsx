"use client";

import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { Empty } from "@/components/ui/card";
import { Notice } from "@/components/ui/status";
import { LoadsItsOwnData } from "@/components/ui/use-action";
import type { TaskView } from "@/lib/features/tasks/task-view";
import type { Commands } from "./commands";
import type { TaskCard } from "./desk";
import { describeEntry, History } from "./history";
import { describeCounts, QueueList } from "./queue-list";
import { TaskPane } from "./task-pane";
import type { Bench } from "./use-bench";

/** What one kind of desk shows for the task in view. */
export interface TaskParts {
  label: string;
  question: ReactNode;
  /** Offered while the task waits for this person. */
  answers: Commands;
  /** Offered when it does not. */
  otherwise?: Commands;
  source: ReactNode;
}

function commandsFor<Card extends TaskCard>(
  bench: Bench<Card>,
  task: TaskView,
  parts: TaskParts,
): Commands {
  if (!bench.isMine) {
    return [{ key: "Enter", label: "Go on", run: bench.moveOn }, ...(parts.otherwise ?? [])];
  }
  if (task.state !== "disputed") return parts.answers;
  return task.disagreement.map((entry, index) => ({
    key: String(index + 1),
    label: `Uphold ${entry.who}’s answer (${describeEntry(entry).toLowerCase()})`,
    run: () =>
      void bench.attempt({
        name: `uphold-${index}`,
        send: (about) => bench.desk.settle({ ...about, upheldId: entry.id }),
      }),
  }));
}

function End<Card extends TaskCard>({ bench }: { bench: Bench<Card> }): ReactNode {
  const router = useRouter();
  const { queue, desk } = bench;
  const left = queue.items.find(({ standing }) => standing === "open" || standing === "skipped");
  const title = left ? "That is the end of the queue" : "Nothing is left for you here";
  const commands: Commands = [
    { key: "Enter", label: desk.exit.label, run: () => router.push(desk.exit.href) },
    left && { key: "S", label: "Return to what is left", run: () => bench.goTo(left.taskId) },
  ];
  return (
    <TaskPane bench={bench} label={title} commands={commands}>
      <Empty title={title}>
        {describeCounts(queue.counts)}. {desk.exit.whatNext}
      </Empty>
    </TaskPane>
  );
}

interface WorkbenchProps<Card extends TaskCard> {
  bench: Bench<Card>;
  /** Null at the end of the queue, and until the first card has loaded. */
  parts: TaskParts | null;
  /** The desk's dialogs. */
  children?: ReactNode;
}

export function Workbench<Card extends TaskCard>(props: WorkbenchProps<Card>): ReactNode {
  const { bench, parts, children } = props;
  const { queue, taskId, card, desk } = bench;
  const task = taskId === null ? undefined : card?.task;
  const router = useRouter();
  // Back would otherwise show each page, this one too, as it was before the decisions made here.
  useEffect(() => () => router.refresh(), [router]);
  return (
    <LoadsItsOwnData value>
      <main
        id="main"
        className="grid grid-cols-1 lg:h-[calc(100dvh-3rem)] lg:grid-cols-[15rem_26rem_minmax(0,1fr)] lg:grid-rows-1 xl:grid-cols-[17rem_30rem_minmax(0,1fr)]"
      >
        <QueueList queue={queue} taskId={taskId} exitHref={desk.exit.href} onOpen={bench.goTo} />
        {task && parts ? (
          <>
            <TaskPane bench={bench} label={parts.label} commands={commandsFor(bench, task, parts)}>
              {parts.question}
              {task.obstacle && <Notice tone="waiting">{task.obstacle}</Notice>}
              <History task={task} />
            </TaskPane>
            <div className="border-line bg-surface h-[75dvh] min-h-0 border-t lg:h-auto lg:border-t-0">
              {parts.source}
            </div>
          </>
        ) : (
          <End bench={bench} />
        )}
        {children}
      </main>
    </LoadsItsOwnData>
  );
}
