import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";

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

/** Scans are few, so taking them off is far quicker than looking at every source's reading. */
export async function countAdmittedSources(db: Transaction, projectId: string): Promise<number> {
  const admitted = await db.source.count({
    where: { projectId, admittedVersionId: { not: null } },
  });
  const scans = await db.reading.count({
    where: { projectId, hasText: false, versions: { some: { admittedFor: { isNot: null } } } },
  });
  return admitted - scans;
}

export async function hasAdmittedSources(db: Transaction, projectId: string): Promise<boolean> {
  const where = citableIn(projectId);
  return (await db.source.findFirst({ where, select: { id: true } })) !== null;
}

export interface Admissions {
  count: number;
  /** When the latest was made. */
  latest: Date | null;
  /** Changes with any admission or withdrawal. */
  fingerprint: string;
}

/** Sums up a project's admitted versions without loading them. */
export async function admissionsIn(db: Transaction, projectId: string): Promise<Admissions> {
  const { _count, _max, _sum } = await db.sourceVersion.aggregate({
    where: { admittedFor: { projectId } },
    _count: true,
    _max: { admittedAt: true },
    _sum: { number: true },
  });
  const latest = _max.admittedAt;
  const fingerprint = fingerprintOf([_count, _sum.number, latest?.toISOString() ?? null]);
  return { count: _count, latest, fingerprint };
}

/** What a claim may cite, in the order of their ids. A project may have many, so narrow it if you can. */
export async function admittedSources(
  db: Transaction,
  projectId: string,
  among: Prisma.SourceWhereInput = {},
): Promise<AdmittedSource[]> {
  const sources = await db.source.findMany({
    where: { AND: [among, citableIn(projectId)] },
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
