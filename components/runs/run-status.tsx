"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Bar } from "@/components/ui/bar";
import { Button, ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import type { RunView } from "@/lib/features/runs/read-runs";
import { isUnderWay } from "./run-badge";

function Progress({ progress: { step, done, total } }: Pick<RunView, "progress">): ReactNode {
  return (
    <div className="space-y-2">
      <p>{total > 0 && `${done} of ${total}. `}You can leave this page, and the run will go on.</p>
      {step !== "" && total > 0 && (
        <Bar
          parts={[
            { fill: "accent", count: done },
            { fill: "rest", count: total - done },
          ]}
        />
      )}
    </div>
  );
}

function StatusNotice({ run, button }: { run: RunView; button: ReactNode }): ReactNode {
  const { state, progress, outcome, model } = run;
  if (state === "purged") {
    return (
      <Notice tone="takenOut" title="This run was purged with its source">
        What it found, and what a model was asked and answered, are gone.
      </Notice>
    );
  }
  if (outcome) {
    const link = outcome.link && (
      <ButtonLink variant="primary" href={outcome.link.href}>
        {outcome.link.label}
      </ButtonLink>
    );
    return <Notice tone="good" title={outcome.summary} action={link} />;
  }
  if (isUnderWay(run)) {
    const title = state === "waiting" ? "Waiting for its turn" : progress.step || "Starting";
    return (
      <Notice tone="waiting" title={title} action={button}>
        <Progress progress={progress} />
        <AutoRefresh />
      </Notice>
    );
  }
  const isCancelled = state === "cancelled";
  return (
    <Notice
      tone={isCancelled ? "takenOut" : "bad"}
      title={isCancelled ? "This run was cancelled" : "This run stopped before it had finished"}
      action={button}
    >
      <p>{run.stoppedBecause}</p>
      {model && (
        <p>Resuming sends text to {model.destination}. What it has answered is not asked again.</p>
      )}
    </Notice>
  );
}

/** Follows a run while it is under way, and offers to cancel or resume it. */
export function RunStatus({ run }: { run: RunView }): ReactNode {
  const { projectId } = useProject();
  const action = useAction();
  const useCase = isUnderWay(run) ? "cancelRun" : "resumeRun";
  const button = run.mayControl && (
    <Button
      size="small"
      aria-busy={action.isBusy}
      onClick={() => void action.run(() => call(useCase, { projectId, runId: run.id }))}
    >
      {isUnderWay(run) ? "Cancel the run" : "Resume"}
    </Button>
  );
  return (
    <>
      <StatusNotice run={run} button={button} />
      <ErrorNotice error={action.error} />
    </>
  );
}
