import { z } from "zod";
import { writeAsServer } from "@/lib/features/projects/write";
import { database } from "@/lib/platform/database/client";
import type { Chapter } from "@/lib/platform/generated/client";
import type { JobHandler } from "@/lib/platform/jobs/runner";
import { checkClaims } from "./check-claims";
import { gatherEvidence } from "./gather-evidence";
import { readText } from "./read-text";

function checkAndRecord({ id, projectId, title }: Chapter): Promise<void> {
  return writeAsServer(projectId, async (write) => {
    // Its upload may have been taken back since it was listed.
    if ((await write.tx.chapter.count({ where: { id } })) === 0) return;
    const { claims, gaps, changed } = await checkClaims(write, id);
    if (changed === 0) return;
    const payload = { chapter: title, claims, gaps };
    await write.record({ type: "chapter.checked", payload, scopeId: id });
  });
}

/** Does whatever a chapter's checks still lack, so it is safe to repeat. */
export async function refreshChapter(projectId: string, id: string): Promise<void> {
  for (const step of [readText, checkAndRecord, gatherEvidence, checkAndRecord]) {
    // Each step may change the chapter's stage, which the next one goes by.
    const chapter = await database().chapter.findFirst({ where: { id, projectId } });
    if (chapter) await step(chapter);
  }
}

export const checkChapterJob: JobHandler = ({ projectId, payload }) =>
  refreshChapter(projectId, z.object({ chapterId: z.string() }).parse(payload).chapterId);

/** After an admission, a withdrawal or a change of rules. */
export async function refreshChapters(projectId: string): Promise<void> {
  const chapters = await database().chapter.findMany({
    where: { projectId },
    select: { id: true },
  });
  for (const { id } of chapters) await refreshChapter(projectId, id);
}
