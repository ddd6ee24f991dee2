import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { aboutRun, findRun } from "@/lib/features/runs/run";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { found } from "@/lib/platform/refusal";
import { findingsOf } from "../findings/finding";
import { inEntries, isInSet, type EvidenceBody } from "./evidence-finding";

/** Moves a quote's entry past the next one that is in the set. At either end nothing happens. */
export const moveEvidenceQuote = projectUseCase({
  permission: "reviewFinding",
  input: z.object({ taskId: id, to: z.enum(["earlier", "later"]) }),
  run: (context, { taskId, to }): Promise<void> =>
    context.write(async ({ tx, projectId, record }) => {
      const task = await findTask(tx, projectId, taskId);
      const runId = found(task.kind === "evidence" ? task.runId : null, "quote");
      const entries = inEntries(await findingsOf<EvidenceBody>(tx, { runId }));
      const from = entries.findIndex((entry) => entry.some((quote) => quote.taskId === taskId));
      const target =
        to === "earlier"
          ? entries.findLastIndex((entry, at) => at < from && entry.some(isInSet))
          : entries.findIndex((entry, at) => at > from && entry.some(isInSet));
      if (target < 0) return;

      entries.splice(target, 0, ...entries.splice(from, 1));
      const findings = entries.flat();
      for (const [position, finding] of findings.entries()) {
        if (finding.position === position) continue;
        await tx.finding.updateMany({ where: { id: finding.id }, data: { position } });
      }
      const { facts, place } = aboutRun(await findRun(tx, projectId, runId));
      const order = findings.filter(isInSet).map(({ label }) => label);
      await record({ type: "run.reordered", payload: { ...facts, order }, ...place });
    }),
});
