import { z } from "zod";
import { findClaim, wordingOf } from "@/lib/features/chapters/claim";
import { describeModel, type ModelDescription } from "@/lib/features/models/current-model";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { admittedSources, countAdmittedSources } from "@/lib/features/sources/admitted-sources";

/** More would not help in a drop-down. Each source's own page leads here too. */
const MOST_CHOICES = 500;

/** What a form needs before it starts a run. */
export interface ResearchStart {
  model: ModelDescription | null;
  isHighRisk: boolean;
  sourceCount: number;
  /** The newest, and the one that was asked for. */
  sources: { id: string; label: string; title: string }[];
  claim: { id: string; label: string; text: string } | null;
}

export const getResearchStart = projectUseCase({
  permission: "read",
  input: z.object({ claimId: id.optional(), sourceId: z.string().optional() }),
  async run({ db, projectId }, { claimId, sourceId }): Promise<ResearchStart> {
    const claim = claimId ? await findClaim(db, projectId, claimId) : null;
    const { isHighRisk } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
    const newest = await db.source.findMany({
      where: { projectId, admittedVersionId: { not: null } },
      select: { id: true },
      orderBy: { createdAt: "desc" },
      take: MOST_CHOICES,
    });
    const ids = newest.map((source) => source.id).concat(sourceId ?? []);
    const sources = await admittedSources(db, projectId, { id: { in: ids } });
    return {
      isHighRisk,
      sourceCount: await countAdmittedSources(db, projectId),
      model: await describeModel(db),
      sources: sources.map(({ id, label, title }) => ({ id, label, title })),
      claim: claim && { id: claim.id, label: claim.label, text: wordingOf(claim) },
    };
  },
});
