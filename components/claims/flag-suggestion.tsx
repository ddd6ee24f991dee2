"use client";

import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { SuggestionsDialog } from "@/components/drafting/chapter-dialogs";
import { isUnderWay } from "@/components/runs/run-badge";
import { useProject } from "@/components/shell/project-context";
import { Button, Key } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Link } from "@/components/ui/link";
import { useKeys } from "@/components/workbench/use-keys";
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
  const [isAsking, setAsking] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const hasEnded = useHasEnded(runId, async () => {
    await onArrived();
    setOpen(true);
  });
  const canAsk = mayAsk && (runId === null || hasEnded);
  const openDialog = canAsk ? (): void => setAsking(true) : undefined;
  useKeys({ M: suggestion ? () => setOpen(!isOpen) : openDialog });

  const ask = canAsk && (
    <Button
      size="small"
      variant="quiet"
      className="-ms-2.5 min-h-6!"
      aria-keyshortcuts={suggestion ? undefined : "M"}
      onClick={openDialog}
    >
      {suggestion ? "Ask again" : "Ask a model for a suggestion"}
      {!suggestion && <Key>M</Key>}
    </Button>
  );
  const status = runId !== null && suggestion?.runId !== runId && (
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
        <ModelOpinion suggestion={suggestion} isOpen={isOpen} onToggle={setOpen}>
          {ask}
        </ModelOpinion>
      ) : (
        ask
      )}
      {status}
      {isAsking && (
        <SuggestionsDialog
          chapterId={chapter.id}
          claimId={claim.id}
          onClose={() => setAsking(false)}
          onStarted={(id) => {
            setRunId(id);
            setAsking(false);
          }}
        />
      )}
    </div>
  );
}
