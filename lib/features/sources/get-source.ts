import { z } from "zod";
import type { SourceMetadata } from "@/lib/documents/document";
import type { EventPayloads } from "@/lib/features/audit/events";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { found } from "@/lib/platform/refusal";
import { metadataOf } from "./admission";
import {
  CANDIDATE,
  standingOfSource,
  standingOfVersion,
  type SourceStanding,
  type VersionStanding,
} from "./standing";

export interface VersionView {
  id: string;
  number: number;
  standing: VersionStanding;
  readingId: string;
  fileName: string;
  sha256: string;
  words: number;
  metadata: SourceMetadata;
  notices: string[];
  uploadedBy: string;
  uploadedAt: string;
}

export interface SourceView {
  id: string;
  label: string;
  title: string;
  standing: SourceStanding;
  distillateId: string | null;
  batch: { id: string; number: number; name: string } | null;
  /** The version asked for, else the admitted one, else the newest. Null for an awaited source. */
  shown: VersionView | null;
  /** Why the version shown was withdrawn, if it was. */
  withdrawalReason: string | null;
  versions: Page<VersionView>;
}

const DETAILS = { actor: { select: { name: true } }, reading: { select: { words: true } } };

type StoredVersion = Prisma.SourceVersionGetPayload<{ include: typeof DETAILS }>;

function viewOf(version: StoredVersion, admittedVersionId: string | null): VersionView {
  return {
    id: version.id,
    number: version.number,
    standing: standingOfVersion(version, admittedVersionId),
    readingId: version.readingId,
    fileName: version.fileName,
    sha256: version.sha256,
    words: version.reading.words,
    metadata: metadataOf(version),
    notices: JSON.parse(version.notices) as string[],
    uploadedBy: version.actor.name,
    uploadedAt: version.createdAt.toISOString(),
  };
}

async function reasonForWithdrawing(
  db: Transaction,
  projectId: string,
  version: StoredVersion,
): Promise<string | null> {
  const events = await db.auditEvent.findMany({
    where: { projectId, type: "source.withdrawn", subjectId: version.sourceId },
    orderBy: { sequence: "desc" },
    select: { payload: { select: { body: true } } },
  });
  const withdrawals = events.flatMap(({ payload }) =>
    payload ? [JSON.parse(payload.body) as EventPayloads["source.withdrawn"]] : [],
  );
  return withdrawals.find((each) => each.version === version.number)?.reason ?? null;
}

export const getSource = projectUseCase({
  permission: "read",
  input: z.object({
    sourceId: id,
    version: z.coerce.number().int().min(1).max(1_000_000).optional(),
    page: pageNumber.optional(),
  }),
  async run({ db, projectId }, { sourceId, version: number, page = 1 }): Promise<SourceView> {
    const source = found(
      await db.source.findFirst({
        where: { id: sourceId, projectId },
        include: {
          _count: { select: { versions: true } },
          admittedVersion: { select: { number: true } },
          versions: { where: CANDIDATE, take: 1, select: { id: true } },
          distillate: { select: { id: true } },
          batchEntry: { select: { batch: { select: { id: true, number: true, name: true } } } },
        },
      }),
      "source",
    );
    const newestFirst = { orderBy: { number: "desc" }, include: DETAILS } as const;
    const shown = await db.sourceVersion.findFirst({
      where: { sourceId, number: number ?? source.admittedVersion?.number },
      ...newestFirst,
    });
    if (number !== undefined) found(shown, "version of this source");
    const versions = await db.sourceVersion.findMany({
      where: { sourceId },
      ...newestFirst,
      ...pageWindow(page),
    });
    const views = versions.map((version) => viewOf(version, source.admittedVersionId));

    return {
      id: source.id,
      label: source.label,
      title: source.title,
      standing: standingOfSource({
        isAdmitted: source.admittedVersion !== null,
        hasCandidate: source.versions.length > 0,
        hasVersions: shown !== null,
      }),
      distillateId: source.distillate?.id ?? null,
      batch: source.batchEntry?.batch ?? null,
      shown: shown && viewOf(shown, source.admittedVersionId),
      withdrawalReason: shown?.withdrawnAt
        ? await reasonForWithdrawing(db, projectId, shown)
        : null,
      versions: toPage(views, page, source._count.versions),
    };
  },
});
