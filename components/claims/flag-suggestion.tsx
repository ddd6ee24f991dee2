"use client";

import Link from "next/link";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { SuggestionsDialog } from "@/components/drafting/chapter-dialogs";
import { isUnderWay } from "@/components/runs/run-badge";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { DialogButton } from "@/components/ui/dialog-button";
import type { ClaimCard } from "@/lib/features/chapters/views/get-chapter-card";
import { ModelOpinion } from "./opinions";

const PAUSE_MS = 500;

/** Whether the run has ended, and `onEnd` after it. A dropped connection only means asking again. */
function useHasEnded(runId: string | null, onEnd: () => Promise<void>): boolean {
  const { projectId } = useProject();
  const [endedId, setEndedId] = useState<string | null>(null);
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    if (runId === null) return;
    let isWanted = true;
    async function look(id: string): Promise<void> {
      const run = await call("getRun", { projectId, runId: id }).catch(() => null);
      if (!isWanted) return;
      if (run === null || isUnderWay(run)) return void setTimeout(() => void look(id), PAUSE_MS);
      await end();
      setEndedId(id);
    }
    void look(runId);
    return () => {
      isWanted = false;
    };
  }, [projectId, runId]);

  return runId !== null && endedId === runId;
}

interface FlagSuggestionProps {
  card: ClaimCard;
  mayAsk: boolean;
  onArrived: () => Promise<void>;
}

/** Draw it afresh for each task, so that no suggestion is open before its reader has asked. */
export function FlagSuggestion({ card, mayAsk, onArrived }: FlagSuggestionProps): ReactNode {
  const { paths } = useProject();
  const { suggestion, claim, chapter } = card;
  const [runId, setRunId] = useState<string | null>(null);
  const hasEnded = useHasEnded(runId, onArrived);
  const isAnswered = runId !== null && suggestion?.runId === runId;
  const isWaiting = runId !== null && !hasEnded;

  const dialog = (close: () => void): ReactNode => (
    <SuggestionsDialog
      chapterId={chapter.id}
      claimId={claim.id}
      onClose={close}
      onStarted={(id) => {
        setRunId(id);
        close();
      }}
    />
  );
  const ask = mayAsk && !isWaiting && (
    <DialogButton size="small" variant="quiet" className="-ms-2.5 min-h-6!" dialog={dialog}>
      {suggestion ? "Ask again" : "Ask a model for a suggestion"}
    </DialogButton>
  );
  const status = runId !== null && !isAnswered && (
    <p role="status" className="text-muted text-xs">
      {hasEnded ? "No suggestion came. " : "Waiting for the suggestion. You can go on meanwhile. "}
      <Link href={paths.run(runId)} className="link">
        {hasEnded ? "See why" : "See the run"}
      </Link>
    </p>
  );
  if (!suggestion && !status && !ask) return null;
  return (
    <div>
      {suggestion ? (
        <ModelOpinion suggestion={suggestion} isOpen={isAnswered}>
          {ask}
        </ModelOpinion>
      ) : (
        ask
      )}
      {status}
    </div>
  );
}
