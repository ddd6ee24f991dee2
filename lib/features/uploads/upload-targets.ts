// What an upload's files became, as it stands now. An upload's limit on files bounds these lists.

import { quoteTallies } from "@/lib/features/batches/quote-tally";
import { FLAG_STATES, tallyFlags, type FlagTally } from "@/lib/features/sources/screening";
import { standingOfVersion, type VersionStanding } from "@/lib/features/sources/standing";
import type { Transaction } from "@/lib/platform/database/client";
import type { Upload, UploadFile } from "@/lib/platform/generated/client";

export interface BatchLink {
  id: string;
  number: number;
  name: string;
  sources: number;
}

export interface SourceTarget {
  kind: "source";
  id: string;
  label: string;
  title: string;
  versionId: string;
  version: number;
  standing: VersionStanding;
  flags: FlagTally;
  hasDistillate: boolean;
  batchId: string | null;
}

export interface DistillateTarget {
  kind: "distillate";
  id: string;
  label: string;
  isWaiting: boolean;
  failedQuotes: number;
  batchId: string | null;
}

export interface ChapterTarget {
  kind: "chapter";
  id: string;
  label: string;
  gaps: number;
}

export type Target = SourceTarget | DistillateTarget | ChapterTarget;

/** By the `targetId` of the files. */
export async function targetsOf(
  db: Transaction,
  files: Pick<UploadFile, "kind" | "targetId">[],
): Promise<Map<string, Target>> {
  const ofKinds = (...kinds: string[]): { id: { in: string[] } } => {
    const matching = files.filter(({ kind }) => kinds.includes(kind ?? ""));
    return { id: { in: matching.flatMap(({ targetId }) => targetId ?? []) } };
  };
  const targets = new Map<string, Target>();

  const versions = await db.sourceVersion.findMany({
    where: ofKinds("source"),
    include: {
      flags: FLAG_STATES,
      source: { include: { batchEntry: true, distillate: { select: { id: true } } } },
    },
  });
  for (const { source, ...version } of versions) {
    targets.set(version.id, {
      kind: "source",
      id: source.id,
      label: source.label,
      title: source.title,
      versionId: version.id,
      version: version.number,
      standing: standingOfVersion(version, source.admittedVersionId),
      flags: tallyFlags(version.flags),
      hasDistillate: source.distillate !== null,
      batchId: source.batchEntry?.batchId ?? null,
    });
  }

  const distillates = await db.distillate.findMany({
    where: ofKinds("distillate"),
    select: { id: true, source: { include: { batchEntry: true } } },
  });
  // Prisma's `_count` would count the quotes of every distillate in the database.
  const tallyOf = await quoteTallies(db, ofKinds("distillate").id.in);
  for (const { id, source } of distillates) {
    targets.set(id, {
      kind: "distillate",
      id,
      label: source.label,
      isWaiting: source.admittedVersionId === null,
      failedQuotes: tallyOf([id]).fail,
      batchId: source.batchEntry?.batchId ?? null,
    });
  }

  const chapters = await db.chapter.findMany({
    where: ofKinds("chapter", "claims"),
    include: { claims: { where: { isGap: true, droppedAt: null }, select: { id: true } } },
  });
  for (const { id, title, claims } of chapters) {
    targets.set(id, { kind: "chapter", id, label: title, gaps: claims.length });
  }
  return targets;
}

/** The upload's own batch first, then those that its distillates were in already. */
export async function batchesOf(
  db: Transaction,
  upload: Upload,
  targets: Target[],
): Promise<BatchLink[]> {
  const held = targets.flatMap((each) => (each.kind === "distillate" && each.batchId) || []);
  const batches = await db.batch.findMany({
    where: { id: { in: [...new Set(held), ...(upload.batchId ? [upload.batchId] : [])] } },
    orderBy: { number: "desc" },
    select: { id: true, number: true, name: true, entries: true },
  });
  return batches
    .map(({ entries, ...batch }) => ({ ...batch, sources: entries.length }))
    .sort((one, other) => Number(other.id === upload.batchId) - Number(one.id === upload.batchId));
}
