import { requestRefreshOf } from "@/lib/features/projects/refresh";
import type { Write } from "@/lib/features/projects/write";
import type { Transaction } from "@/lib/platform/database/client";
import type { Source, SourceVersion } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { metadataOf } from "./metadata";
import { requireNotPurged } from "./purged";
import { syncScreeningTasks } from "./screening";
import { CANDIDATE } from "./standing";

export type VersionOfSource = SourceVersion & { source: Source };

export async function findVersion(
  db: Transaction,
  projectId: string,
  versionId: string,
): Promise<VersionOfSource> {
  const version = await db.sourceVersion.findFirst({
    where: { id: versionId, source: { projectId } },
    include: { source: true },
  });
  return found(version, "version of a source");
}

export function versionFacts({ source, number, sha256 }: VersionOfSource): {
  source: string;
  version: number;
  sha256: string;
} {
  return { source: source.label, version: number, sha256 };
}

/** Makes it the version that the checks use. The caller has checked the permission to admit. */
export async function admitVersion(write: Write, version: VersionOfSource): Promise<void> {
  const { tx } = write;
  const { id, sourceId, source, number } = version;
  if (source.admittedVersionId === id) return;
  await requireNotPurged(tx, { id: sourceId });
  const earlier = await tx.sourceVersion.count({ where: { sourceId, admittedAt: { not: null } } });

  await tx.sourceVersion.update({
    where: { id },
    data: { admittedAt: new Date(), withdrawnAt: null },
  });
  await tx.source.update({
    where: { id: sourceId },
    data: { admittedVersionId: id, title: metadataOf(version, source).title ?? "" },
  });
  await write.record({
    type: "source.admitted",
    subjectId: sourceId,
    payload: versionFacts(version),
  });

  // Left waiting, an older candidate could later be admitted in bulk over the newer text.
  const passedOver = await tx.sourceVersion.findMany({
    where: { sourceId, number: { lt: number }, ...CANDIDATE },
    include: { source: true },
  });
  for (const older of passedOver) {
    await withdrawVersion(write, older, `Version ${number} was admitted instead.`);
  }
  await syncScreeningTasks(write, sourceId);
  await requestRefreshOf(write, sourceId, earlier === 0 ? "lacking" : "all");
}

/** Takes a candidate or the admitted version out of use. It stays on the record. */
export async function withdrawVersion(
  write: Write,
  version: VersionOfSource,
  reason: string,
): Promise<void> {
  const { tx } = write;
  const { id, sourceId, source } = version;
  if (version.withdrawnAt) return;

  await tx.sourceVersion.update({ where: { id }, data: { withdrawnAt: new Date() } });
  await write.record({
    type: "source.withdrawn",
    subjectId: sourceId,
    payload: { ...versionFacts(version), reason },
  });
  if (source.admittedVersionId === id) {
    await tx.source.update({ where: { id: sourceId }, data: { admittedVersionId: null } });
    await requestRefreshOf(write, sourceId, "all");
  }
  await syncScreeningTasks(write, sourceId);
}
