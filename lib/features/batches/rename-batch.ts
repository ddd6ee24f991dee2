import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { asOneLine } from "@/lib/text/one-line";
import { findBatch } from "./batch";

export const renameBatch = projectUseCase({
  permission: "approve",
  input: z.object({
    batchId: id,
    name: z
      .string()
      .overwrite(asOneLine)
      .min(1, "Give the batch a name.")
      .max(200, "Choose a shorter name."),
  }),
  run: ({ write, projectId }, { batchId, name }) =>
    write(async ({ tx, record }) => {
      const batch = await findBatch(tx, projectId, batchId);
      if (batch.name === name) return;
      await tx.batch.update({ where: { id: batchId }, data: { name } });
      const payload = { from: batch.name, to: name };
      await record({ type: "batch.renamed", payload, scopeId: batchId });
    }),
});
