import type { Transaction } from "@/lib/platform/database/client";

/**
 * Those of the readings in which screening found text that may be aimed at a model, unless a person
 * has judged all of it harmless. Whatever a model made of such a text is for a person to check.
 */
export async function flaggedReadings(db: Transaction, readingIds: string[]): Promise<Set<string>> {
  const isUncleared = { OR: [{ verdict: null }, { verdict: "aimedAtModel" as const }] };
  const versions = await db.sourceVersion.findMany({
    where: { readingId: { in: [...new Set(readingIds)] }, flags: { some: { task: isUncleared } } },
    select: { readingId: true },
  });
  return new Set(versions.map(({ readingId }) => readingId));
}
