import { z } from "zod";
import { attachedSetOf, type AttachedSet } from "@/lib/features/chapters/attached-set";
import { isSameWording, wordingOf } from "@/lib/features/chapters/claim";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { findRun, resultOf } from "@/lib/features/runs/run";
import type { EvidenceSet } from "@/lib/pipelines/evidence/evidence-set";
import type { Transaction } from "@/lib/platform/database/client";
import { findingsOf } from "../findings/finding";
import { findingCard, type FindingCard } from "../findings/finding-card";
import { isInSet, reviewedSet, type EvidenceBody, type EvidenceFinding } from "./evidence-finding";

export interface EvidenceSetView {
  /** As people have left it. */
  set: EvidenceSet;
  findings: EvidenceFinding[];
  /** People have taken a quote in or out since its coverage was judged. */
  isChanged: boolean;
  /** The chapter's claim that it was gathered for. */
  claim: {
    id: string;
    chapterId: string;
    label: string;
    isReworded: boolean;
    attached: AttachedSet | null;
  } | null;
}

export async function viewEvidenceSet(
  db: Transaction,
  projectId: string,
  runId: string,
): Promise<EvidenceSetView> {
  const { subjectId } = await findRun(db, projectId, runId);
  const set = await resultOf<EvidenceSet>(db, { projectId, id: runId, kind: "evidence" });
  const findings = await findingsOf<EvidenceBody>(db, { runId });
  const claim = await db.claim.findFirst({ where: { id: subjectId ?? "", droppedAt: null } });
  return {
    set: reviewedSet(set, findings),
    findings,
    isChanged: findings.some((finding) => isInSet(finding) !== finding.isProposed),
    claim: claim && {
      id: claim.id,
      chapterId: claim.chapterId,
      label: claim.label,
      isReworded: !isSameWording(wordingOf(claim), set.claim),
      attached: await attachedSetOf(db, projectId, claim),
    },
  };
}

export const getEvidenceSet = projectUseCase({
  permission: "read",
  input: z.object({ runId: id }),
  run: ({ db, projectId }, { runId }) => viewEvidenceSet(db, projectId, runId),
});

export interface EvidenceCard extends FindingCard<EvidenceBody> {
  claim: string;
  method: EvidenceSet["method"];
}

export const getEvidenceCard = projectUseCase({
  permission: "read",
  input: z.object({ taskId: id }),
  async run(context, { taskId }): Promise<EvidenceCard> {
    const card = await findingCard<EvidenceBody>(context, taskId, "evidence");
    const where = { projectId: context.projectId, id: card.runId, kind: "evidence" } as const;
    const { claim, method } = await resultOf<EvidenceSet>(context.db, where);
    return { ...card, claim, method };
  },
});
