import { z } from "zod";
import type { SourceMetadata } from "@/lib/documents/document";
import type { EventPayloads } from "@/lib/features/audit/events";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma, Source } from "@/lib/platform/generated/client";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { found } from "@/lib/platform/refusal";
import { takesAttachedText } from "./attached-text";
import { metadataInFile, metadataOf } from "./metadata";
import { viewPurge, type PurgeView } from "./purged";
import {
  CANDIDATE,
  standingOfSource,
  standingOfVersion,
  type SourceStanding,
  type VersionStanding,
} from "./standing";
import { viewFlags, type FlagView } from "./view-flags";

export interface VersionView {
  id: string;
  number: number;
  standing: VersionStanding;
  readingId: string;
  fileName: string;
  sha256: string;
  readingSha256: string;
  words: number;
  hasText: boolean;
  /** The name of the text file that a person attached as its reading. */
  attachedAs: string | null;
  takesAttachedText: boolean;
  /** With a coordinator's edits. */
  metadata: SourceMetadata;
  metadataInFile: SourceMetadata;
  notices: string[];
  /** Where and when, if it came from the web. */
  fetched: { address: string; at: string } | null;
  uploadedBy: string;
  uploadedAt: string;
}

export interface SourceView {
  id: string;
  label: string;
  title: string;
  standing: SourceStanding;
  tier: number | null;
  tierRationale: string;
  distillateId: string | null;
  batch: { id: string; number: number; name: string } | null;
  /** The version asked for, else the admitted one, else the newest. Null for an awaited source. */
  shown: VersionView | null;
  /** Why the version shown was withdrawn, if it was. */
  withdrawalReason: string | null;
  /** Of the version shown. */
  flags: FlagView[];
  versions: Page<VersionView>;
  purge: PurgeView | null;
}

const DETAILS = { actor: { select: { name: true } }, reading: true } as const;

type StoredVersion = Prisma.SourceVersionGetPayload<{ include: typeof DETAILS }>;

function viewOf(version: StoredVersion, source: Source): VersionView {
  const { address, fetchedAt } = version;
  return {
    id: version.id,
    number: version.number,
    standing: standingOfVersion(version, source.admittedVersionId),
    readingId: version.readingId,
    fileName: version.fileName,
    sha256: version.sha256,
    words: version.reading.words,
    readingSha256: version.reading.sha256,
    hasText: version.reading.hasText,
    attachedAs: version.attachedAs,
    takesAttachedText: version.attachedAs !== null || takesAttachedText(version.reading),
    metadata: metadataOf(version, source),
    metadataInFile: metadataInFile(version),
    notices: JSON.parse(version.notices) as string[],
    fetched: address && fetchedAt ? { address, at: fetchedAt.toISOString() } : null,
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

/** The oldest, since that is the admitted one if it has any, and a batch may be waiting for it. */
async function versionToScreen(db: Transaction, sourceId: string): Promise<number | undefined> {
  const version = await db.sourceVersion.findFirst({
    where: { sourceId, flags: { some: { task: { state: { in: ["open", "disputed"] } } } } },
    orderBy: { number: "asc" },
  });
  return version?.number;
}

export const getSource = projectUseCase({
  permission: "read",
  input: z.object({
    sourceId: id,
    version: z.coerce.number().int().min(1).max(1_000_000).optional(),
    /** Without `version`, prefer one that has a flag to decide. */
    seeksFlags: z.boolean().optional(),
    page: pageNumber.optional(),
  }),
  async run({ db, projectId, actor }, input): Promise<SourceView> {
    const { sourceId, version: number, page = 1 } = input;
    const source = found(
      await db.source.findFirst({
        where: { id: sourceId, projectId },
        include: {
          admittedVersion: { select: { number: true } },
          versions: { where: CANDIDATE, take: 1, select: { id: true } },
          distillate: { select: { id: true } },
          batchEntry: { select: { batch: { select: { id: true, number: true, name: true } } } },
        },
      }),
      "source",
    );
    const newestFirst = { orderBy: { number: "desc" }, include: DETAILS } as const;
    const flagged = input.seeksFlags ? await versionToScreen(db, sourceId) : undefined;
    const shown = await db.sourceVersion.findFirst({
      where: { sourceId, number: number ?? flagged ?? source.admittedVersion?.number },
      ...newestFirst,
    });
    const purge = await viewPurge(db, sourceId);
    if (number !== undefined && !purge) found(shown, "version of this source");
    const versions = await db.sourceVersion.findMany({
      where: { sourceId },
      ...newestFirst,
      ...pageWindow(page),
    });
    const views = versions.map((version) => viewOf(version, source));

    return {
      id: source.id,
      label: source.label,
      title: source.title,
      standing: standingOfSource({
        isAdmitted: source.admittedVersion !== null,
        hasCandidate: source.versions.length > 0,
        hasVersions: shown !== null,
        isPurged: purge !== null,
      }),
      purge,
      tier: source.tier,
      tierRationale: source.tierRationale,
      distillateId: source.distillate?.id ?? null,
      batch: source.batchEntry?.batch ?? null,
      shown: shown && viewOf(shown, source),
      withdrawalReason: shown?.withdrawnAt
        ? await reasonForWithdrawing(db, projectId, shown)
        : null,
      flags: shown ? await viewFlags(db, actor, shown.id) : [],
      versions: toPage(views, page, await db.sourceVersion.count({ where: { sourceId } })),
    };
  },
});
