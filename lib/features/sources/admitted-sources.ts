import type { Transaction } from "@/lib/platform/database/client";

export interface AdmittedSource {
  id: string;
  key: string;
  label: string;
  title: string;
  readingId: string;
}

/** What the checks may rest on, in the order of their ids. */
export async function admittedSources(
  db: Transaction,
  projectId: string,
): Promise<AdmittedSource[]> {
  const sources = await db.source.findMany({
    where: { projectId, admittedVersionId: { not: null } },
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
