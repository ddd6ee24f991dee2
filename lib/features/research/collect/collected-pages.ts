import { metadataOf } from "@/lib/features/sources/metadata";
import { CANDIDATE } from "@/lib/features/sources/standing";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import type { PageChoice } from "./page-choice";

export interface CollectedPage {
  sourceId: string;
  versionId: string;
  /** For `loadDocument`. */
  readingId: string;
  label: string;
  title: string;
  /** Where it was fetched from, or else the address that its file or a coordinator gives. */
  address: string | null;
  /** When this run fetched it. For one of the project's sources, when that was fetched or uploaded. */
  time: string;
  isAdmitted: boolean;
}

type Version = Prisma.SourceVersionGetPayload<{ include: { source: true } }>;

function toPage(version: Version): CollectedPage {
  const { id: versionId, sourceId, readingId, source } = version;
  const { title = "", url = null } = metadataOf(version, source);
  return {
    sourceId,
    versionId,
    readingId,
    label: source.label,
    title,
    address: version.address ?? url,
    time: (version.fetchedAt ?? version.createdAt).toISOString(),
    isAdmitted: source.admittedVersionId === versionId,
  };
}

export async function ownPages(
  db: Transaction,
  projectId: string,
  which: PageChoice["sources"],
): Promise<CollectedPage[]> {
  if (which === "none") return [];
  const admitted = { admittedFor: { isNot: null } };
  const waiting = { ...CANDIDATE, source: { admittedVersionId: null } };
  const versions = await db.sourceVersion.findMany({
    where: { source: { projectId }, OR: which === "all" ? [admitted, waiting] : [admitted] },
    orderBy: [{ source: { key: "asc" } }, { number: "asc" }],
    include: { source: true },
  });
  return versions.map(toPage);
}

/** A page that reads the same as a version that a coordinator has withdrawn stays out. */
export async function fetchedPages(db: Transaction, runId: string): Promise<CollectedPage[]> {
  const steps = await db.collectStep.findMany({
    where: { runId, version: { withdrawnAt: null } },
    orderBy: { position: "asc" },
    select: { address: true, createdAt: true, version: { include: { source: true } } },
  });
  return steps.flatMap(({ version, address, createdAt }) =>
    version ? [{ ...toPage(version), address, time: createdAt.toISOString() }] : [],
  );
}

/** The last version of each source, in the place of its first. */
export function onePerSource(pages: CollectedPage[]): CollectedPage[] {
  return [...new Map(pages.map((page) => [page.sourceId, page])).values()];
}
