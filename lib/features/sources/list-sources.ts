import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { FLAG_STATES, tallyFlags, type FlagTally } from "./screening";
import {
  CANDIDATE,
  SOURCE_STANDINGS,
  SOURCES_STANDING,
  standingOfSource,
  type SourceStanding,
} from "./standing";
import { projectTierWarning } from "./tiers";

export interface SourceRow {
  id: string;
  key: string;
  label: string;
  title: string;
  standing: SourceStanding;
  /** These three are of the admitted version. */
  words: number | null;
  isScan: boolean;
  flags: FlagTally;
  /** The newest version that waits to be admitted. */
  candidate: { id: string; number: number; flags: FlagTally } | null;
  tier: number | null;
  distillateId: string | null;
  batch: { id: string; number: number; name: string } | null;
}

export interface SourceList extends Page<SourceRow> {
  /** The filter in force. */
  standing: SourceStanding | null;
  counts: Record<SourceStanding | "all", number>;
  tierWarning: string | null;
}

export const listSources = projectUseCase({
  permission: "read",
  input: z.object({
    page: pageNumber.optional(),
    standing: z.string().optional(),
    search: z.string().trim().max(200).optional(),
    afterKey: z.string().optional(),
  }),
  async run({ db, projectId }, input): Promise<SourceList> {
    const { page = 1, search } = input;
    const standing = SOURCE_STANDINGS.find((known) => known === input.standing) ?? null;
    const matching = search
      ? { OR: [{ key: { contains: search.toLowerCase() } }, { title: { contains: search } }] }
      : {};
    const whose = (wanted: SourceStanding | null) => ({
      projectId,
      key: { gt: input.afterKey },
      ...matching,
      ...(wanted && SOURCES_STANDING[wanted]),
    });

    const counts = { all: 0, admitted: 0, candidate: 0, withdrawn: 0, awaited: 0, purged: 0 };
    counts.all = await db.source.count({ where: whose(null) });
    for (const each of SOURCE_STANDINGS)
      counts[each] = await db.source.count({ where: whose(each) });

    const sources = await db.source.findMany({
      where: whose(standing),
      orderBy: { key: "asc" },
      ...pageWindow(page),
      include: {
        admittedVersion: { select: { reading: true, flags: FLAG_STATES } },
        versions: {
          where: CANDIDATE,
          orderBy: { number: "desc" },
          take: 1,
          select: { id: true, number: true, flags: FLAG_STATES },
        },
        purge: { select: { sourceId: true } },
        distillate: { select: { id: true } },
        batchEntry: { select: { batch: { select: { id: true, number: true, name: true } } } },
      },
    });
    const versioned = await db.sourceVersion.groupBy({
      by: ["sourceId"],
      where: { sourceId: { in: sources.map(({ id }) => id) } },
    });
    const withVersions = new Set(versioned.map(({ sourceId }) => sourceId));

    const rows = sources.map((source) => ({
      id: source.id,
      key: source.key,
      label: source.label,
      title: source.title,
      standing: standingOfSource({
        isAdmitted: source.admittedVersion !== null,
        hasCandidate: source.versions.length > 0,
        hasVersions: withVersions.has(source.id),
        isPurged: source.purge !== null,
      }),
      words: source.admittedVersion?.reading.words ?? null,
      isScan: source.admittedVersion?.reading.hasText === false,
      flags: tallyFlags(source.admittedVersion?.flags ?? []),
      candidate: source.versions[0]
        ? { ...source.versions[0], flags: tallyFlags(source.versions[0].flags) }
        : null,
      tier: source.tier,
      distillateId: source.purge ? null : (source.distillate?.id ?? null),
      batch: source.batchEntry?.batch ?? null,
    }));
    const tierWarning = await projectTierWarning(db, projectId);
    return { ...toPage(rows, page, counts[standing ?? "all"]), standing, counts, tierWarning };
  },
});
