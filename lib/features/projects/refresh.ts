// The job that brings a project's results up to date with its sources and rules, and how far it reaches.
import { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import type { Write } from "./write";

export const REFRESH_CHECKS_JOB = "refresh-checks";

/** Past this many, the list would cost more to keep than it spares. */
const MOST_SOURCES = 500;

/** From the narrowest. A source that is new matters only to the chapters that lack one. */
const CHAPTER_REACHES = ["none", "lacking", "all"] as const;
export type ChapterReach = (typeof CHAPTER_REACHES)[number];

export const chapterReach = z.enum(CHAPTER_REACHES).default("all");

/** Whatever it leaves out means everything. */
const refreshScope = z.object({
  sourceIds: z.array(z.string()).optional(),
  chapters: chapterReach,
});
type RefreshScope = z.output<typeof refreshScope>;

const EVERYTHING: RefreshScope = { chapters: "all" };

export function widerReach(one: ChapterReach, other: ChapterReach): ChapterReach {
  return CHAPTER_REACHES.indexOf(one) > CHAPTER_REACHES.indexOf(other) ? one : other;
}

/** Read when the job starts, since it may have widened while the job was being taken. */
export async function scopeOfRefresh(db: Transaction, jobId: string): Promise<RefreshScope> {
  const { payload } = await db.job.findUniqueOrThrow({ where: { id: jobId } });
  return refreshScope.parse(JSON.parse(payload));
}

function joined(one: RefreshScope, other: RefreshScope): RefreshScope {
  const both = one.sourceIds && other.sourceIds && [...one.sourceIds, ...other.sourceIds];
  const sourceIds = both && both.length <= MOST_SOURCES ? [...new Set(both)] : undefined;
  return { sourceIds, chapters: widerReach(one.chapters, other.chapters) };
}

async function request(write: Write, scope: RefreshScope): Promise<void> {
  const { tx, projectId } = write;
  const entries = scope.sourceIds && { some: { sourceId: { in: scope.sourceIds } } };
  await tx.batch.updateMany({
    where: { projectId, isKnownApproved: true, entries },
    data: { isKnownApproved: false },
  });

  const last = await tx.job.findFirst({
    where: { projectId, kind: REFRESH_CHECKS_JOB },
    orderBy: { createdAt: "desc" },
  });
  // One that has not ended well may have left any of its work undone.
  const isDone = !last || last.status === "done";
  const wanted = isDone ? scope : joined(refreshScope.parse(JSON.parse(last.payload)), scope);
  if (last?.status === "queued") {
    const where = { id: last.id, status: "queued" } as const;
    const { count } = await tx.job.updateMany({ where, data: { payload: JSON.stringify(wanted) } });
    if (count > 0) return;
  }
  await write.enqueue(REFRESH_CHECKS_JOB, wanted);
}

/** Call it in any write that changes what the checks of the whole project rest on, such as a rule. */
export function requestRefresh(write: Write): Promise<void> {
  return request(write, EVERYTHING);
}

/** The same for one source or its distillate: an admission, a withdrawal, an upload. */
export function requestRefreshOf(
  write: Write,
  sourceId: string,
  chapters: ChapterReach,
): Promise<void> {
  return request(write, { sourceIds: [sourceId], chapters });
}
