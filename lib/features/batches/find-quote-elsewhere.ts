import { z } from "zod";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { workOnReading } from "@/lib/features/sources/readings";
import { found } from "@/lib/platform/refusal";
import { FOR_REVIEWER } from "@/lib/platform/workers/run-in-worker";
import { findBatchTask } from "./batch-task";
import { findDistillate } from "./distillate";

/** Each must be indexed to be searched, and a reviewer is waiting. */
const MOST_SEARCHED = 200;

export interface Elsewhere {
  place: { sourceId: string; label: string; location: string } | null;
  searched: number;
  /** Admitted sources that were past the limit. */
  unsearched: number;
}

/** Whether a quote that its own source lacks is in another of the project's admitted sources. */
export const findQuoteElsewhere = projectUseCase({
  permission: "read",
  input: z.object({ taskId: id }),
  async run({ db, actor, projectId }, { taskId }): Promise<Elsewhere> {
    const task = await findBatchTask(db, actor, taskId);
    const { text } = found(task.quote, "quote");
    const { sourceId } = await findDistillate(db, projectId, task.inDistillateId);
    const rules = await projectRules(db, projectId);
    const others = await db.source.findMany({
      where: { projectId, id: { not: sourceId }, admittedVersionId: { not: null } },
      select: {
        id: true,
        label: true,
        batchEntry: true,
        admittedVersion: { select: { readingId: true } },
      },
      orderBy: { createdAt: "desc" },
    });

    // A drafter most often mixes up the sources that it had open together.
    const nearness = ({ batchEntry }: (typeof others)[number]): number =>
      batchEntry?.batchId === task.batchId ? 1 : 0;
    const sought = others
      .sort((one, other) => nearness(other) - nearness(one))
      .slice(0, MOST_SEARCHED);
    const counts = { searched: sought.length, unsearched: others.length - sought.length };
    for (const { id, label, admittedVersion } of sought) {
      if (!admittedVersion) continue;
      const { readingId } = admittedVersion;
      const location = await workOnReading(FOR_REVIEWER, readingId, "locateQuote", text, rules);
      if (location !== null) return { ...counts, place: { sourceId: id, label, location } };
    }
    return { ...counts, place: null };
  },
});
