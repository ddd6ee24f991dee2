"use client";

import clsx from "clsx";
import { useEffect, useRef, type MouseEvent, type ReactNode, useId } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Notice } from "@/components/ui/status";
import { BenchFooter } from "./bench-footer";
import { CommandBar, type Commands } from "./commands";
import type { TaskCard } from "./desk";
import { describeDecision, describeTask } from "./spoken";
import type { Bench } from "./use-bench";

interface TaskPaneProps<Card extends TaskCard> {
  bench: Bench<Card>;
  /** Read out when the pane takes focus. */
  label: string;
  commands: Commands;
  children: ReactNode;
}

/** The middle of the workbench: the question above, and the decisions always in reach below. */
export function TaskPane<Card extends TaskCard>(props: TaskPaneProps<Card>): ReactNode {
  const { bench, label, commands, children } = props;
  const { taskId, isLoading, loadError, error, notice } = bench;
  const descriptionId = useId();
  const reading = useRef<HTMLDivElement>(null);

  // Focus follows the task, so that Enter decides it and never presses the last button again.
  useEffect(() => {
    reading.current?.focus({ preventScroll: true });
    reading.current?.scrollTo(0, 0);
  }, [taskId, bench.card?.task.state]);

  function leaveButton({ target }: MouseEvent): void {
    const isInDialog = target instanceof Element && target.closest("dialog") !== null;
    if (!isInDialog) reading.current?.focus({ preventScroll: true });
  }

  const retry = (
    <Button size="small" onClick={() => void bench.reload()}>
      Try again
    </Button>
  );
  return (
    <>
      <p id={descriptionId} hidden>
        {describeTask(bench.queue, taskId)}
      </p>
      <p aria-live="polite" className="sr-only">
        {describeDecision(bench.queue, bench.decidedId)}
      </p>
      <section
        aria-label="Task"
        className="border-line bg-surface flex min-h-0 min-w-0 flex-col lg:border-e"
      >
        <div
          ref={reading}
          role="group"
          aria-label={label}
          aria-describedby={descriptionId}
          aria-busy={isLoading}
          tabIndex={0}
          data-task={isLoading ? undefined : taskId}
          className={clsx(
            "shaded-while-more min-h-0 flex-1 space-y-4 overflow-y-auto px-5.5 py-4.5 outline-none! focus-visible:shadow-[inset_2px_0_var(--color-accent)]",
            isLoading && "opacity-40 transition-opacity delay-150",
          )}
        >
          {children}
        </div>
        <div
          className="border-line space-y-2 border-t px-5.5 pt-3 pb-2"
          onClickCapture={leaveButton}
        >
          {loadError && (
            <Notice tone="bad" title="The workbench could not be brought up to date" action={retry}>
              {loadError.message}
            </Notice>
          )}
          <ErrorNotice error={error} />
          {notice && <Notice tone="unknown">{notice}</Notice>}
          <CommandBar commands={commands} isPaused={isLoading} />
          <BenchFooter bench={bench} />
        </div>
      </section>
    </>
  );
}
