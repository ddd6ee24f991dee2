import { z } from "zod";
import { may } from "@/lib/features/projects/permissions";
import { projectUseCase } from "@/lib/features/projects/use-case";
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

export async function toChapterRows(
  db: Transaction,
  projectId: string,
  chapters: Chapter[],
): Promise<ChapterRow[]> {
  const admitted = await db.source.count({
    where: { projectId, admittedVersionId: { not: null } },
  });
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
    const { id, title, stage, createdAt } = chapter;
    const count = (kinds: readonly TaskKind[], onlyOpen = false): number =>
      tasks
        .filter((group) => group.chapterId === id && kinds.includes(group.kind))
        .filter(({ state }) => !onlyOpen || state !== "done")
        .reduce((sum, group) => sum + group._count, 0);
    const expert = experts.find((member) => member.id === chapter.expertId);
    return {
      id,
      title,
      stage,
      claims: claims.find((group) => group.chapterId === id)?._count ?? 0,
      flags: count(FLAG_KINDS),
      open: count(FLAG_KINDS, true),
      handed: count(["judgement"]),
      unjudged: count(["judgement"], true),
      expert: expert ? { id: expert.id, name: expert.name } : null,
      isChecked: admitted > 0,
      awaitsCitations: awaitsCitations(chapter),
      createdAt: createdAt.toISOString(),
    };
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
