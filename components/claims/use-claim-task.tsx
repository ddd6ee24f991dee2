"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { AskForNote, type NoteRequest } from "@/components/workbench/ask-for-note";
import type { Bench } from "@/components/workbench/use-bench";
import type { TaskParts } from "@/components/workbench/workbench";
import { isFlagKind } from "@/lib/features/chapters/flag-kinds";
import type { PassageInput } from "@/lib/features/chapters/flags/excerpt";
import type { ChapterCard, ClaimCard } from "@/lib/features/chapters/views/get-chapter-card";
import { BesideClaim, BesideSwitch } from "./beside-claim";
import { ChangeDialog, type ChangeKind } from "./change-dialog";
import { claimAnswers, giveVerdict, type AnswerTools } from "./claim-answers";
import { ClaimWords } from "./claim-words";
import { EvidenceBox } from "./evidence-box";
import { FlagBadge } from "./flag-badge";
import { FlagSuggestion } from "./flag-suggestion";
import { LabelForm, useLabelDraft } from "./label-form";
import { ObjectivePicker } from "./objective-picker";
import { LabelOpinion, Opinion, VerdictOpinion } from "./opinions";
import { useEvidence } from "./use-evidence";
import { useVerdictDraft, VerdictForm } from "./verdict-form";

export interface TaskInView {
  parts: TaskParts;
  dialogs: ReactNode;
}

/** The workbench's parts for a task about one claim. Null while another kind is in view. */
export function useClaimTask(bench: Bench<ChapterCard>, card: ClaimCard | null): TaskInView | null {
  const { may } = useProject();
  const evidence = useEvidence(card);
  const label = useLabelDraft(card);
  const verdict = useVerdictDraft(card?.claim.id ?? "");
  const [asking, setAsking] = useState<{ task: ClaimCard["task"]; request: NoteRequest } | null>(
    null,
  );
  /** It is paused while the person chooses the claim's words in the chapter. */
  const [changing, setChanging] = useState<{
    taskId: string;
    kind: ChangeKind;
    isPaused: boolean;
  } | null>(null);
  if (!card) return null;

  const { task, claim, raised, flagLabel } = card;
  const isAnswering = bench.isMine && task.state === "open";
  const isLabelling = isAnswering && isFlagKind(task.kind);
  const isJudging = isAnswering && task.kind === "judgement";
  const leadsAnswer = isJudging && task.history.findLast((entry) => entry.verdict === "answered");
  const change = changing?.taskId === task.id ? changing : null;

  async function place(passage: PassageInput): Promise<void> {
    const isPlaced = await bench.attempt({
      name: "place",
      send: async ({ projectId }) => {
        await call("placeClaim", { projectId, claimId: claim.id, passage });
        return { notice: null };
      },
      staysIf: () => true,
    });
    evidence.show("chapter");
    if (isPlaced && change) setChanging({ ...change, isPaused: false });
  }

  const tools: AnswerTools = {
    ...{ bench, card, may, label, verdict, evidence },
    ask: (request) => setAsking({ task, request }),
    change: (kind) => setChanging({ taskId: task.id, kind, isPaused: false }),
  };
  const question = (
    <>
      <ClaimWords view={card} badge={<FlagBadge kind={task.kind} verdict={task.verdict} />}>
        <ObjectivePicker view={card} onChanged={bench.reload} />
        <BesideSwitch view={card} evidence={evidence} />
      </ClaimWords>
      <EvidenceBox key={task.id} view={card} evidence={evidence} maySelect={isAnswering} />
      {raised && isAnswering && (
        <Opinion from={`${raised.by} ${task.kind === "question" ? "asks" : "flagged it"}`}>
          <p dir="auto">{raised.note}</p>
        </Opinion>
      )}
      {flagLabel && !isLabelling && task.kind !== "suggestion" && (
        <LabelOpinion label={flagLabel} />
      )}
      {leadsAnswer && (
        <Opinion from={`${leadsAnswer.who} answers your question`}>
          <p dir="auto">{leadsAnswer.text}</p>
        </Opinion>
      )}
      {card.verdict && <VerdictOpinion verdict={card.verdict} />}
      {isFlagKind(task.kind) && (
        <FlagSuggestion
          key={`suggestion:${task.id}`}
          card={card}
          mayAsk={isLabelling}
          onArrived={bench.reload}
        />
      )}
      {isLabelling && <LabelForm draft={label} />}
      {isJudging && <VerdictForm draft={verdict} onGive={() => void giveVerdict(tools)} />}
    </>
  );
  const answers = claimAnswers(tools);
  const onPlace =
    isAnswering && may("correctClaim") ? (passage: PassageInput) => void place(passage) : undefined;
  const source = (
    <BesideClaim view={card} evidence={evidence} takesEvidence={isAnswering} onPlace={onPlace} />
  );

  const dialogs = (
    <>
      {asking && <AskForNote bench={bench} {...asking} onClose={() => setAsking(null)} />}
      {change && !change.isPaused && (
        <ChangeDialog
          {...{ bench, card, label, evidence }}
          kind={change.kind}
          onClose={() => setChanging(null)}
          onChoosePlace={() => {
            setChanging({ ...change, isPaused: true });
            evidence.show("chapter", true);
          }}
        />
      )}
    </>
  );
  return { parts: { label: `Claim ${claim.label}`, question, answers, source }, dialogs };
}
