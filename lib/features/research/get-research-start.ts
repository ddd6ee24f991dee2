import { z } from "zod";
import { findClaim, wordingOf } from "@/lib/features/chapters/claim";
import { describeModel, type ModelDescription } from "@/lib/features/models/current-model";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { admittedSources } from "@/lib/features/sources/admitted-sources";

/** What a form needs before it starts a run. */
export interface ResearchStart {
  model: ModelDescription | null;
  isHighRisk: boolean;
  sources: { id: string; label: string; title: string }[];
  claim: { id: string; label: string; text: string } | null;
}

export const getResearchStart = projectUseCase({
  permission: "read",
  input: z.object({ claimId: id.optional() }),
  async run({ db, projectId }, { claimId }): Promise<ResearchStart> {
    const claim = claimId ? await findClaim(db, projectId, claimId) : null;
    const { isHighRisk } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
    const sources = await admittedSources(db, projectId);
    return {
      isHighRisk,
      model: await describeModel(db),
      sources: sources.map(({ id, label, title }) => ({ id, label, title })),
      claim: claim && { id: claim.id, label: claim.label, text: wordingOf(claim) },
    };
  },
});
