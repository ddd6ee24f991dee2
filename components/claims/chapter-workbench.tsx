"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { prefetchPassage } from "@/components/source/source-pane";
import { call } from "@/components/ui/call";
import { AskForNote, type NoteRequest } from "@/components/workbench/ask-for-note";
import type { BenchStart, Desk } from "@/components/workbench/desk";
import { useBench } from "@/components/workbench/use-bench";
import { Workbench, type TaskParts } from "@/components/workbench/workbench";
import type { ClaimCard } from "@/lib/features/chapters/get-claim-card";
import { TAXONOMY } from "@/lib/features/chapters/taxonomy";
import { claimAnswers } from "./claim-answers";
import { ClaimWords } from "./claim-words";
import { EvidenceBox, EvidenceSource } from "./evidence-box";
import { FlagBadge } from "./flag-badge";
import { LabelForm, useLabelDraft } from "./label-form";
import { useEvidence } from "./use-evidence";

function useClaimDesk(chapterId: string): Desk<ClaimCard> {
  const { projectId, paths } = useProject();
  return {
    loadQueue: () => call("getChapterQueue", { projectId, chapterId }),
    loadCard: (taskId) => call("getClaimCard", { projectId, taskId }),
    prepare: ({ passages: [closest] }) => {
      if (closest) prefetchPassage(projectId, closest.source.readingId, closest.span[0]);
    },
    undo: (input) => call("undoClaimDecision", input),
    settle: (input) => call("settleClaimDispute", input),
    exit: {
      href: paths.chapter(chapterId),
      label: "Go to the chapter",
      whatNext: "On the chapter’s page you can read the other claims beside their sources.",
    },
  };
}

export function ChapterWorkbench(props: BenchStart<ClaimCard> & { chapterId: string }): ReactNode {
  const { may } = useProject();
  const bench = useBench(useClaimDesk(props.chapterId), props);
  const evidence = useEvidence(bench.card);
  const label = useLabelDraft(bench.card);
  const [asking, setAsking] = useState<{ task: ClaimCard["task"]; request: NoteRequest } | null>(
    null,
  );
  const [selectingOn, setSelectingOn] = useState<string | null>(null);

  function partsOf(card: ClaimCard): TaskParts {
    const { task, claim } = card;
    const isAnswering = bench.isMine && task.state === "open";
    const selection = { isSelecting: selectingOn === task.id, onDone: () => setSelectingOn(null) };
    return {
      label: `Claim ${claim.label}`,
      question: (
        <>
          <ClaimWords claim={claim} badge={<FlagBadge kind={task.kind} verdict={task.verdict} />} />
          <EvidenceBox key={task.id} evidence={evidence} />
          {isAnswering && <LabelForm draft={label} />}
          {!isAnswering && card.label && (
            <p>
              <span className="font-semibold">{TAXONOMY[card.label.type].name}.</span>{" "}
              {card.label.reason}
            </p>
          )}
        </>
      ),
      answers: claimAnswers({
        bench,
        may,
        label,
        evidence: evidence.current,
        ask: (request) => setAsking({ task, request }),
        select: () => setSelectingOn(task.id),
      }),
      source: (
        <EvidenceSource
          evidence={evidence}
          offered={card}
          selection={isAnswering ? selection : undefined}
        />
      ),
    };
  }

  return (
    <Workbench bench={bench} parts={bench.card && partsOf(bench.card)}>
      {asking && <AskForNote bench={bench} {...asking} onClose={() => setAsking(null)} />}
    </Workbench>
  );
}
