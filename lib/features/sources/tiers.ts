import { z } from "zod";
import { tierWarning } from "@/lib/checks/tiers";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Write } from "@/lib/features/projects/write";
import { sourceKey } from "@/lib/formats/source-id";
import type { Tier } from "@/lib/formats/tiers/read-tiers";
import type { Transaction } from "@/lib/platform/database/client";
import type { Source } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { fingerprintOf } from "@/lib/text/hash";
import { startOf } from "@/lib/text/whole-characters";
import { LONGEST_RATIONALE } from "./tier-names";

interface Rating {
  tier: number | null;
  rationale: string;
}

function hasRating(source: Source, { tier, rationale }: Rating): boolean {
  return source.tier === tier && source.tierRationale === rationale;
}

async function rate({ tx, record }: Write, source: Source, rating: Rating): Promise<void> {
  if (hasRating(source, rating)) return;
  const { tier, rationale } = rating;
  await tx.source.update({ where: { id: source.id }, data: { tier, tierRationale: rationale } });
  await record({
    type: "source.tier-set",
    subjectId: source.id,
    payload: { source: source.label, from: source.tier, to: tier, rationale },
  });
}

export const setSourceTier = projectUseCase({
  permission: "describeSource",
  input: z.object({
    sourceId: id,
    tier: z.literal([1, 2, 3, 4], "Choose a tier from 1 to 4.").nullable(),
    rationale: z
      .string()
      .trim()
      .max(LONGEST_RATIONALE, "Keep the rationale under 2,000 characters."),
  }),
  run: (context, { sourceId, tier, rationale }) =>
    context.write(async (write) => {
      const where = { id: sourceId, projectId: write.projectId };
      const source = found(await write.tx.source.findFirst({ where }), "source");
      await rate(write, source, { tier, rationale: tier === null ? "" : rationale });
    }),
});

/** The ids of a list, by what became of each. */
export type TierImport = Record<"set" | "same" | "editedSince" | "unknown", string[]>;

/** The caller has checked the permission to describe sources. */
export async function importTiers(write: Write, tiers: Tier[]): Promise<TierImport> {
  const sources = await write.tx.source.findMany({ where: { projectId: write.projectId } });
  const byKey = new Map(sources.map((source) => [source.key, source]));
  const result: TierImport = { set: [], same: [], editedSince: [], unknown: [] };

  for (const { sourceId: label, tier, rationale } of tiers) {
    const source = byKey.get(sourceKey(label));
    if (!source) {
      result.unknown.push(label);
      continue;
    }
    const rating = { tier, rationale: startOf(rationale, LONGEST_RATIONALE) };
    const listedTier = fingerprintOf(rating);
    const wasListedBefore = source.listedTier === listedTier;
    if (hasRating(source, rating)) result.same.push(label);
    else result[wasListedBefore ? "editedSince" : "set"].push(label);
    if (wasListedBefore) continue;

    await write.tx.source.update({ where: { id: source.id }, data: { listedTier } });
    await rate(write, source, rating);
  }
  return result;
}

/** About the admitted sources, since only those are relied on. */
export async function projectTierWarning(
  db: Transaction,
  projectId: string,
): Promise<string | null> {
  const tiers = await db.source.groupBy({
    by: ["tier"],
    where: { projectId, admittedVersionId: { not: null } },
    _count: true,
  });
  return tierWarning(tiers.flatMap(({ tier, _count }) => Array<typeof tier>(_count).fill(tier)));
}
