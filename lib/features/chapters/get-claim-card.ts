import { z } from "zod";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import { liveDecisions } from "@/lib/features/tasks/standing";
import { WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import { findTask } from "@/lib/features/tasks/task";
import { viewTask, type TaskView } from "@/lib/features/tasks/task-view";
import { sourceKey } from "@/lib/formats/source-id";
import { found } from "@/lib/platform/refusal";
import { addedCitations, citedIn, describeCitation, detailOf } from "./claim";
import { findEvidence, paneSource, type Passage } from "./find-evidence";
import type { TaxonomyType } from "./taxonomy";

export interface ClaimEvidence {
  claim: { id: string; label: string; text: string; citation: string; isGap: boolean };
  /** From its cited sources or, for a gap, from all that are admitted. */
  passages: Passage[];
  /** Shown when no passage is: the first source that it cites. */
  citedSource: Passage["source"] | null;
}

export interface ClaimCard extends ClaimEvidence {
  task: TaskView;
  label: { type: TaxonomyType; reason: string } | null;
}

async function evidenceFor(
  { db, projectId }: ProjectContext,
  claimId: string,
): Promise<ClaimEvidence> {
  const stored = await db.claim.findFirst({
    where: { id: claimId, chapter: { projectId } },
    include: { tasks: WITH_DECISIONS },
  });
  const claim = found(stored, "claim");
  const { label, text, isGap } = claim;
  const added = addedCitations(claim, claim.tasks);
  const keys = new Set([...citedIn(claim), ...added].map(sourceKey));
  const admitted = await admittedSources(db, projectId);
  const cited = admitted.filter(({ key }) => keys.has(key));
  return {
    claim: {
      id: claimId,
      label,
      text,
      isGap,
      citation: describeCitation(claim, admitted.length > 0),
    },
    passages: await findEvidence(text, isGap && added.length === 0 ? admitted : cited),
    citedSource: cited[0] ? paneSource(cited[0]) : null,
  };
}

export const getClaimEvidence = projectUseCase({
  permission: "read",
  input: z.object({ claimId: id }),
  run: (context, { claimId }) => evidenceFor(context, claimId),
});

export const getClaimCard = projectUseCase({
  permission: "read",
  input: z.object({ taskId: id }),
  async run(context, { taskId }): Promise<ClaimCard> {
    const { db, actor, projectId } = context;
    const task = await findTask(db, projectId, taskId);
    const evidence = await evidenceFor(context, found(task.claimId, "task"));
    const labelled = liveDecisions(task.decisions).findLast((decision) => {
      return decision.fingerprint === task.fingerprint && detailOf(decision).type;
    });
    const type = labelled && detailOf(labelled).type;
    return {
      ...evidence,
      task: await viewTask(db, actor, task),
      label: type ? { type, reason: labelled.note } : null,
    };
  },
});
