"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call, newRequestId } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { NoteDialog } from "@/components/ui/note-dialog";
import { useAction } from "@/components/ui/use-action";
import type { FlagView } from "@/lib/features/sources/view-flags";
import type { Decided } from "@/lib/features/tasks/decide";
import { VERDICTS } from "@/lib/features/tasks/verdicts";

interface FlagAnswersProps {
  flag: FlagView;
  /** Told of each stored decision, with anything that its author should know. */
  onDecided: (decided: Decided) => void;
}

export function FlagAnswers({ flag: { task, excerpt }, onDecided }: FlagAnswersProps): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  const [isNoting, setNoting] = useState(false);
  // Kept until the server has answered, so that a second click after a dropped reply is a retry.
  const [requestId, setRequestId] = useState(newRequestId);
  const about = { projectId, taskId: task.id, fingerprint: task.fingerprint, requestId };
  const { state, obstacle, undoableDecisionId: decisionId } = task;

  function send(request: () => Promise<Decided>): void {
    void action.run(async () => {
      const decided = await request();
      setRequestId(newRequestId());
      onDecided(decided);
    });
  }

  const dismiss = (): void =>
    send(() => call("decideSourceFlag", { ...about, verdict: "harmless" }));
  const uphold = (upheldId: string): void =>
    send(() => call("settleSourceFlagDispute", { ...about, upheldId }));
  const undo = (id: string): void =>
    send(() => call("undoSourceFlagDecision", { projectId, decisionId: id, requestId }));

  async function confirm(note: string, noteRequestId: string): Promise<void> {
    const answer = { verdict: "aimedAtModel", note, requestId: noteRequestId } as const;
    onDecided(await call("decideSourceFlag", { ...about, ...answer }));
  }

  return (
    <>
      {obstacle && <p className="text-muted text-xs">{obstacle}</p>}
      <div className="flex flex-wrap gap-2 empty:hidden" aria-busy={action.isBusy}>
        {state === "open" && !obstacle && (
          <>
            <Button size="small" disabled={action.isBusy} onClick={dismiss}>
              Harmless
            </Button>
            <Button size="small" variant="danger" onClick={() => setNoting(true)}>
              Aimed at a model
            </Button>
          </>
        )}
        {!obstacle &&
          task.disagreement.map(({ id, who, verdict }) => (
            <Button key={id} size="small" onClick={() => uphold(id)}>
              Uphold {who}: {verdict && VERDICTS[verdict].outcome}
            </Button>
          ))}
        {decisionId && may("screen") && (
          <Button size="small" disabled={action.isBusy} onClick={() => undo(decisionId)}>
            Undo my answer
          </Button>
        )}
      </div>
      <ErrorNotice error={action.error} />
      {isNoting && (
        <NoteDialog
          title="Aimed at a model"
          label="What does it try to make a model do?"
          hint="It goes in the audit log, and in any approval that covers this version."
          submitLabel="Save"
          draftName={`screening:${task.id}`}
          onSubmit={confirm}
          onClose={() => setNoting(false)}
        >
          <p dir="auto" className="line-clamp-6 font-serif whitespace-pre-line wrap-anywhere">
            {excerpt}
          </p>
        </NoteDialog>
      )}
    </>
  );
}
