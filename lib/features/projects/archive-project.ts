import { z } from "zod";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { Refusal } from "@/lib/platform/refusal";
import { projectUseCase } from "./use-case";

/** An archived project can be read and exported, and changes only in who may do so. */
export const setProjectArchived = projectUseCase({
  permission: "manageProject",
  input: z.object({ isArchived: z.boolean() }),
  run: (context, { isArchived }): Promise<void> =>
    context.write(async ({ tx, projectId, record }) => {
      const where = { id: projectId };
      const { archivedAt } = await tx.project.findUniqueOrThrow({ where });
      if (isArchived === (archivedAt !== null)) return;
      if (isArchived && (await tx.job.count({ where: { projectId, ...UNFINISHED } })) > 0) {
        throw new Refusal(
          "conflict",
          "An upload, a check or a run is under way. Let it finish or cancel it, then archive.",
        );
      }
      await tx.project.update({ where, data: { archivedAt: isArchived ? new Date() : null } });
      await record({ type: isArchived ? "project.archived" : "project.restored", payload: {} });
    }),
});
