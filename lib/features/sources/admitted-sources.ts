import type { Transaction } from "@/lib/platform/database/client";

export interface AdmittedSource {
  id: string;
  key: string;
  label: string;
  title: string;
  readingId: string;
}

/** What a claim may cite, in the order of their ids. Nobody could check a claim against a scan. */
export async function admittedSources(
  db: Transaction,
  projectId: string,
): Promise<AdmittedSource[]> {
  const sources = await db.source.findMany({
    where: { projectId, admittedVersion: { reading: { hasText: true } } },
    orderBy: { key: "asc" },
    select: {
      id: true,
      key: true,
      label: true,
      title: true,
      admittedVersion: { select: { readingId: true } },
    },
  });
  return sources.flatMap(({ admittedVersion, ...source }) =>
    admittedVersion ? [{ ...source, readingId: admittedVersion.readingId }] : [],
  );
}
