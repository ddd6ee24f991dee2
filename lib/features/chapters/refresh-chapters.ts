import { writeAsServer } from "@/lib/features/projects/write";
import { database } from "@/lib/platform/database/client";
import { checkClaims } from "./check-claims";

/** Runs the citation check again on every chapter, after an admission or a withdrawal. */
export async function refreshChapters(projectId: string): Promise<void> {
  for (const { id, title } of await database().chapter.findMany({ where: { projectId } })) {
    await writeAsServer(projectId, async (write) => {
      const { claims, gaps, changed } = await checkClaims(write, { chapterId: id });
      if (changed === 0) return;
      const payload = { chapter: title, claims, gaps };
      await write.record({ type: "chapter.checked", payload, scopeId: id });
    });
  }
}
