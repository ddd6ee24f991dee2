import { z } from "zod";
import { chapterReach, widerReach, type ChapterReach } from "@/lib/features/projects/refresh";
import { writeAsServer, type Write } from "@/lib/features/projects/write";
import type { Prisma } from "@/lib/platform/generated/client";
import type { JobHandler } from "@/lib/platform/jobs/runner";
import { requestChapterCheck, CHECK_CHAPTER_JOB } from "./job";

/** Asks for the checks of one chapter and then goes to the back of the line, so no upload waits for them all. */
export const SWEEP_CHAPTERS_JOB = "sweep-chapters";

const sweep = z.object({ reach: chapterReach, afterId: z.string().optional() });
type Sweep = z.output<typeof sweep>;

/** A new source may close a gap, suit a claim that cites none, or turn words in brackets into a citation. */
const LACKING: Prisma.ChapterWhereInput = {
  OR: [
    { stage: "layer1", versions: { none: { part: "claims" } } },
    { claims: { some: { OR: [{ support: null }, { missingSourceIds: { not: "[]" } }] } } },
  ],
};

async function takeTurn(write: Write, { reach, afterId }: Sweep): Promise<void> {
  const [chapter, next] = await write.tx.chapter.findMany({
    where: { projectId: write.projectId, id: { gt: afterId }, ...(reach !== "all" && LACKING) },
    select: { id: true },
    orderBy: { id: "asc" },
    take: 2,
  });
  if (!chapter) return;
  // With a job each, one that fails holds up no other.
  await requestChapterCheck(write, chapter.id);
  if (next) await write.enqueue(SWEEP_CHAPTERS_JOB, { reach, afterId: chapter.id } satisfies Sweep);
}

/** A person is usually waiting for such a job, as for an upload, and nobody for a sweep. */
async function isOtherWorkWaiting({ tx, projectId }: Write): Promise<boolean> {
  const kind = { notIn: [SWEEP_CHAPTERS_JOB, CHECK_CHAPTER_JOB] };
  const where = { projectId, lane: "checks", status: "queued", kind } as const;
  return (await tx.job.count({ where })) > 0;
}

export const sweepChaptersJob: JobHandler = ({ projectId, payload }) =>
  writeAsServer(projectId, async (write) => {
    const turn = sweep.parse(payload);
    if (await isOtherWorkWaiting(write)) await write.enqueue(SWEEP_CHAPTERS_JOB, turn);
    else await takeTurn(write, turn);
  });

/** After an admission, a withdrawal or a change of rules. It takes over from a sweep that is under way. */
export async function refreshChapters(projectId: string, wanted: ChapterReach): Promise<void> {
  if (wanted === "none") return;
  await writeAsServer(projectId, async (write) => {
    const where = { projectId, kind: SWEEP_CHAPTERS_JOB, status: "queued" } as const;
    const waiting = await write.tx.job.findMany({ where });
    await write.tx.job.deleteMany({ where });
    const reaches = waiting.map(({ payload }) => sweep.parse(JSON.parse(payload)).reach);
    await takeTurn(write, { reach: reaches.reduce(widerReach, wanted) });
  });
}
