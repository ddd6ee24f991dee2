import { z } from "zod";
import { allCategories, type Category } from "@/lib/checks/chapter/manual-pass";
import type { Objective } from "@/lib/checks/chapter/survey-chapter";
import { layer1Gate, signOffGate, type ChapterRequirement } from "@/lib/checks/gates/chapter-gate";
import { projectChapterRules } from "@/lib/features/projects/chapter-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { receiptsOf, type ReceiptRow } from "@/lib/features/receipts/receipt";
import { takeableBy } from "@/lib/features/tasks/access";
import { readActivity, type Activity } from "@/lib/features/tasks/list-activity";
import type { Transaction } from "@/lib/platform/database/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { findChapter, latestText, objectivesOf } from "../chapter";
import { checkJobOf, requestChapterCheck } from "../checking/job";
import { activeExperts } from "../layer-2/assign-expert";
import { leftInDoubt, type DoubtedClaim } from "../layer-2/left-in-doubt";
import { chapterFingerprint } from "../signing/sign-chapter";
import { standingOf, type ChapterStanding } from "../signing/stage";
import { toChapterRow, type ChapterRow } from "./list-chapters";

const RECENT_EVENTS = 6;

export interface ChapterView extends ChapterRow {
  fingerprint: string;
  text: { fileName: string; version: number } | null;
  objectives: Objective[];
  categories: Category[];
  /** `stopped`: there is checking left to do, and no job is doing it. */
  checking: "done" | "running" | "stopped";
  checkFailure: string | null;
  layer1: ChapterRequirement[];
  signOff: ChapterRequirement[];
  leftInDoubt: DoubtedClaim[];
  signatures: ChapterStanding["signatures"];
  receipts: ReceiptRow[];
  /** What this person can take now, by kind. */
  myTasks: Partial<Record<TaskKind, number>>;
  experts: { id: string; name: string }[];
  activity: Activity[];
}

async function checkingOf(
  db: Transaction,
  { id: chapterId, projectId }: { id: string; projectId: string },
  isChecking: boolean,
): Promise<Pick<ChapterView, "checking" | "checkFailure">> {
  const job = { ...checkJobOf(chapterId), projectId };
  if ((await db.job.count({ where: { ...job, ...UNFINISHED } })) > 0) {
    return { checking: "running", checkFailure: null };
  }
  if (!isChecking) return { checking: "done", checkFailure: null };
  const last = await db.job.findFirst({ where: job, orderBy: { createdAt: "desc" } });
  return { checking: "stopped", checkFailure: last?.error ?? null };
}

export const getChapter = projectUseCase({
  permission: "read",
  input: z.object({ chapterId: id }),
  async run({ db, actor, projectId }, { chapterId }): Promise<ChapterView> {
    const chapter = await findChapter(db, projectId, chapterId);
    const standing = await standingOf(db, chapter);
    const hasSources = standing.facts.admittedSources > 0;
    const text = await latestText(db, chapterId);
    const experts = await activeExperts(db, projectId);
    const mine = await db.task.groupBy({
      by: ["kind"],
      where: { chapterId, ...takeableBy(actor) },
      _count: true,
    });
    return {
      ...toChapterRow(chapter, { ...standing.facts, hasSources }, experts),
      ...(await checkingOf(db, chapter, standing.facts.isChecking)),
      stage: standing.stage,
      fingerprint: chapterFingerprint(standing),
      text: text && { fileName: text.fileName, version: text.number },
      objectives: objectivesOf(chapter),
      categories: allCategories((await projectChapterRules(db, projectId)).categories),
      layer1: layer1Gate(standing.facts),
      signOff: signOffGate(standing.facts),
      leftInDoubt: await leftInDoubt(db, chapterId),
      signatures: standing.signatures,
      receipts: await receiptsOf(db, chapterId),
      myTasks: Object.fromEntries(mine.map(({ kind, _count }) => [kind, _count])),
      experts: experts.map((each) => ({ id: each.id, name: each.name })),
      activity: await readActivity(db, actor, { scopeId: chapterId, take: RECENT_EVENTS }),
    };
  },
});

/** For when a check has stopped, as when its worker ran out of time. */
export const checkChapterAgain = projectUseCase({
  permission: "upload",
  input: z.object({ chapterId: id }),
  run: (context, { chapterId }) =>
    context.write(async (write) => {
      await findChapter(write.tx, write.projectId, chapterId);
      await requestChapterCheck(write, chapterId);
    }),
});
