import type { Write } from "@/lib/features/projects/write";

/** The job that reads a chapter's text and finds the evidence that its claims lack. */
export const CHECK_CHAPTER_JOB = "check-chapter";

export function checkJobOf(chapterId: string): { kind: string; payload: string } {
  return { kind: CHECK_CHAPTER_JOB, payload: JSON.stringify({ chapterId }) };
}

export async function requestChapterCheck(write: Write, chapterId: string): Promise<void> {
  const where = { ...checkJobOf(chapterId), projectId: write.projectId, status: "queued" } as const;
  if ((await write.tx.job.count({ where })) > 0) return;
  await write.enqueue(CHECK_CHAPTER_JOB, { chapterId });
}
