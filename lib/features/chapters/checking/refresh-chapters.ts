import { z } from "zod";
import { writeAsServer } from "@/lib/features/projects/write";
import { database } from "@/lib/platform/database/client";
import type { Chapter } from "@/lib/platform/generated/client";
import type { JobHandler } from "@/lib/platform/jobs/runner";
import { syncClaims } from "./check-claims";
import { gatherEvidence } from "./gather-evidence";
import { readText } from "./read-text";

function checkAndRecord({ id, projectId, title }: Chapter): Promise<void> {
  return writeAsServer(projectId, async (write) => {
    // Its upload may have been taken back since it was listed.
    if ((await write.tx.chapter.count({ where: { id } })) === 0) return;
    const { claims, gaps, changed } = await syncClaims(write, id);
    if (changed === 0) return;
    const payload = { chapter: title, claims, gaps };
    await write.record({ type: "chapter.checked", payload, scopeId: id });
  });
}

/** Does whatever a chapter's checks still lack, so it is safe to repeat. */
export const checkChapterJob: JobHandler = async ({ projectId, payload }) => {
  const { chapterId: id } = z.object({ chapterId: z.string() }).parse(payload);
  for (const step of [readText, checkAndRecord, gatherEvidence]) {
    // Each step may change the chapter's stage, which the next one goes by.
    const chapter = await database().chapter.findFirst({ where: { id, projectId } });
    if (chapter) await step(chapter);
  }
};
