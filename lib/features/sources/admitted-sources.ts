import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";

export interface AdmittedSource {
  id: string;
  key: string;
  label: string;
  title: string;
  readingId: string;
}

/** Nobody could check a claim against a scan, so for claims it is as if it were not admitted. */
function citableIn(projectId: string): Prisma.SourceWhereInput {
  return { projectId, admittedVersion: { reading: { hasText: true } } };
}

export function countAdmittedSources(db: Transaction, projectId: string): Promise<number> {
  return db.source.count({ where: citableIn(projectId) });
}

/** What a claim may cite, in the order of their ids. */
export async function admittedSources(
  db: Transaction,
  projectId: string,
): Promise<AdmittedSource[]> {
  const sources = await db.source.findMany({
    where: citableIn(projectId),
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
