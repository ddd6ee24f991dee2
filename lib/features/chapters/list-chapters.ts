import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { takeableBy } from "@/lib/features/tasks/access";
import { readActivity, type Activity } from "@/lib/features/tasks/list-activity";
import { WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import type { Transaction } from "@/lib/platform/database/client";
import type { Chapter } from "@/lib/platform/generated/client";
import type { TaskKind, Verdict } from "@/lib/platform/generated/enums";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { found } from "@/lib/platform/refusal";
import { addedCitations, describeCitation, findChapter } from "./claim";

const RECENT_EVENTS = 6;

export interface ChapterRow {
  id: string;
  title: string;
  claims: number;
  flags: number;
  open: number;
  handed: number;
  /** False while no source is admitted, when the citation check cannot run. */
  isChecked: boolean;
  createdAt: string;
}

export interface ClaimRow {
  id: string;
  label: string;
  text: string;
  citation: string;
  addedCitations: string[];
  flags: { taskId: string; kind: TaskKind; verdict: Verdict | null }[];
}

export interface ChapterView extends ChapterRow {
  myTasks: number;
  rows: Page<ClaimRow>;
  activity: Activity[];
}

async function withCounts(
  db: Transaction,
  projectId: string,
  chapters: Chapter[],
): Promise<ChapterRow[]> {
  const admitted = await db.source.count({
    where: { projectId, admittedVersionId: { not: null } },
  });
  const chapterId = { in: chapters.map((chapter) => chapter.id) };
  const claims = await db.claim.groupBy({
    by: ["chapterId"],
    where: { chapterId, droppedAt: null },
    _count: true,
  });
  const tasks = await db.task.groupBy({
    by: ["chapterId", "verdict"],
    where: { chapterId, state: { not: "retired" } },
    _count: true,
  });
  return chapters.map(({ id, title, createdAt }) => {
    const own = tasks.filter((group) => group.chapterId === id);
    const withVerdict = (verdict: Verdict | null): number =>
      own.find((group) => group.verdict === verdict)?._count ?? 0;
    return {
      id,
      title,
      claims: claims.find((group) => group.chapterId === id)?._count ?? 0,
      flags: own.reduce((sum, group) => sum + group._count, 0),
      open: withVerdict(null),
      handed: withVerdict("handed"),
      isChecked: admitted > 0,
      createdAt: createdAt.toISOString(),
    };
  });
}

export const listChapters = projectUseCase({
  permission: "read",
  input: z.object({ page: pageNumber }),
  async run({ db, projectId }, { page }) {
    const where = { projectId };
    const orderBy = { createdAt: "desc" } as const;
    const chapters = await db.chapter.findMany({ where, orderBy, ...pageWindow(page) });
    return toPage(
      await withCounts(db, projectId, chapters),
      page,
      await db.chapter.count({ where }),
    );
  },
});

export const getChapter = projectUseCase({
  permission: "read",
  input: z.object({ chapterId: id, page: pageNumber }),
  async run({ db, actor, projectId }, { chapterId, page }): Promise<ChapterView> {
    const [counted] = await withCounts(db, projectId, [
      await findChapter(db, projectId, chapterId),
    ]);
    const chapter = found(counted, "chapter");
    const claims = await db.claim.findMany({
      where: { chapterId, droppedAt: null },
      include: { tasks: { where: { state: { not: "retired" } }, ...WITH_DECISIONS } },
      orderBy: { position: "asc" },
      ...pageWindow(page),
    });
    const rows = claims.map((claim): ClaimRow => ({
      id: claim.id,
      label: claim.label,
      text: claim.text,
      citation: describeCitation(claim, chapter.isChecked),
      addedCitations: addedCitations(claim, claim.tasks),
      flags: claim.tasks.map(({ id: taskId, kind, verdict }) => ({ taskId, kind, verdict })),
    }));
    return {
      ...chapter,
      myTasks: await db.task.count({ where: { chapterId, ...takeableBy(actor) } }),
      rows: toPage(rows, page, chapter.claims),
      activity: await readActivity(db, actor, { scopeId: chapterId, take: RECENT_EVENTS }),
    };
  },
});
