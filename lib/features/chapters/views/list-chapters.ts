import { z } from "zod";
import type { ChapterFacts, Tally } from "@/lib/checks/gates/chapter-gate";
import type { Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { hasAdmittedSources } from "@/lib/features/sources/admitted-sources";
import type { Transaction } from "@/lib/platform/database/client";
import type { Chapter, Prisma } from "@/lib/platform/generated/client";
import type { ChapterStage, TaskKind } from "@/lib/platform/generated/enums";
import { moment, NEWEST_FIRST, olderThan } from "@/lib/platform/newest-first";
import { PAGE_SIZE, pageNumber, pageWindow, toPage } from "@/lib/platform/paging";
import { awaitsCitations } from "../chapter";
import { activeExperts } from "../layer-2/assign-expert";
import { FLAG_KINDS } from "../flag-kinds";

export interface ChapterRow {
  id: string;
  title: string;
  stage: ChapterStage;
  claims: number;
  flags: number;
  /** Of the flags. */
  open: number;
  /** The claims in Layer 2, and those of them that have no verdict yet. */
  handed: number;
  unjudged: number;
  expert: { id: string; name: string } | null;
  /** False while no source is admitted, when the citation check cannot run. */
  isChecked: boolean;
  awaitsCitations: boolean;
  createdAt: string;
}

type Counts = Pick<ChapterFacts, "claims" | "gaps" | "flags" | "verdicts"> & {
  hasSources: boolean;
};

export function toChapterRow(chapter: Chapter, counts: Counts, experts: Member[]): ChapterRow {
  const { claims, hasSources, gaps, flags, verdicts } = counts;
  const expert = experts.find((member) => member.id === chapter.expertId);
  return {
    id: chapter.id,
    title: chapter.title,
    stage: chapter.stage,
    claims,
    flags: gaps.total + flags.total,
    open: gaps.open + flags.open,
    handed: verdicts.total,
    unjudged: verdicts.open,
    expert: expert ? { id: expert.id, name: expert.name } : null,
    isChecked: hasSources,
    awaitsCitations: awaitsCitations(chapter),
    createdAt: chapter.createdAt.toISOString(),
  };
}

async function toChapterRows(
  db: Transaction,
  projectId: string,
  chapters: Chapter[],
): Promise<ChapterRow[]> {
  const hasSources = await hasAdmittedSources(db, projectId);
  const experts = await activeExperts(db, projectId);
  const chapterId = { in: chapters.map((chapter) => chapter.id) };
  const claims = await db.claim.groupBy({
    by: ["chapterId"],
    where: { chapterId, droppedAt: null, origin: { not: "flagged" } },
    _count: true,
  });
  const tasks = await db.task.groupBy({
    by: ["chapterId", "kind", "state"],
    where: { chapterId, state: { not: "retired" } },
    _count: true,
  });
  return chapters.map((chapter) => {
    const tally = (...kinds: TaskKind[]): Tally => {
      const own = tasks.filter(
        (group) => group.chapterId === chapter.id && kinds.includes(group.kind),
      );
      const sum = (groups: typeof own): number =>
        groups.reduce((all, { _count }) => all + _count, 0);
      return { total: sum(own), open: sum(own.filter(({ state }) => state !== "done")) };
    };
    const counts: Counts = {
      claims: claims.find((group) => group.chapterId === chapter.id)?._count ?? 0,
      hasSources,
      gaps: tally("gap"),
      flags: tally("support", "flag"),
      verdicts: tally("judgement"),
    };
    return toChapterRow(chapter, counts, experts);
  });
}

const WITH_EXPERTS: Prisma.ChapterWhereInput = {
  OR: [
    { stage: "layer2" },
    { stage: "layer1", tasks: { some: { kind: "judgement", state: { not: "retired" } } } },
  ],
};

export const listChapters = projectUseCase({
  permission: "read",
  input: z.object({
    page: pageNumber,
    onlyLayer2: z.boolean().default(false),
    before: moment.optional(),
  }),
  async run({ db, projectId }, { page, onlyLayer2, before }) {
    const where = { projectId, ...(onlyLayer2 && WITH_EXPERTS), AND: olderThan(before) };
    const chapters = await db.chapter.findMany({
      where,
      orderBy: NEWEST_FIRST,
      ...pageWindow(page),
    });
    const rows = await toChapterRows(db, projectId, chapters);
    return toPage(rows, page, await db.chapter.count({ where }));
  },
});

export interface WaitingChapter {
  id: string;
  title: string;
  needs: "citations" | "closing" | "signOff";
}

/** The chapters that wait for this person although no task says so. */
export const listWaitingChapters = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run({ db, actor, projectId }): Promise<WaitingChapter[]> {
    const unfinished = { state: { in: ["open", "disputed"] } } satisfies Prisma.TaskWhereInput;
    const layer1Work = { ...unfinished, kind: { in: [...FLAG_KINDS, "manualPass" as const] } };
    const others = (await activeExperts(db, projectId)).filter(({ id }) => id !== actor.id);
    const wanted: Prisma.ChapterWhereInput[] = [];
    if (may(actor, "closeLayer1")) {
      wanted.push(
        { stage: "layer1", isUncited: true, citationsReviewedAt: null },
        { stage: "layer1", tasks: { none: layer1Work, some: { kind: "manualPass" } } },
      );
    }
    if (may(actor, "signOff")) {
      const isFree = [{ expertId: null }, { expertId: { notIn: others.map(({ id }) => id) } }];
      wanted.push({ stage: "layer2", tasks: { none: unfinished }, OR: isFree });
    }
    const chapters = await db.chapter.findMany({
      where: { projectId, OR: wanted },
      orderBy: { createdAt: "asc" },
      take: PAGE_SIZE,
    });
    return chapters.map((chapter): WaitingChapter => {
      const { id, title, stage } = chapter;
      if (stage === "layer2") return { id, title, needs: "signOff" };
      return { id, title, needs: awaitsCitations(chapter) ? "citations" : "closing" };
    });
  },
});
