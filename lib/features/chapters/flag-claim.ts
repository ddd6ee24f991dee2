import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { reason, requestId } from "@/lib/features/tasks/decide";
import { isRetry } from "@/lib/features/tasks/retry";
import { findTask } from "@/lib/features/tasks/task";
import { found, Refusal } from "@/lib/platform/refusal";
import { checkClaims } from "./check-claims";

export const flagClaim = projectUseCase({
  permission: "flagClaim",
  input: z.object({ claimId: id, note: reason, requestId }),
  run: (context, { claimId, note, requestId }) =>
    context.write(async (write) => {
      const { tx, projectId } = write;
      const flag = { verdict: "raised", note, requestId } as const;
      if (await isRetry(tx, write.actor, flag)) return;
      const claim = await tx.claim.findFirst({
        where: { id: claimId, droppedAt: null, chapter: { projectId } },
      });
      const place = { chapterId: found(claim, "claim").chapterId, kind: "flag", claimId } as const;
      const { id: taskId } = await tx.task.upsert({
        where: { chapterId_kind_claimId: place },
        create: { ...place, projectId, fingerprint: "" },
        update: {},
      });
      const task = await findTask(tx, projectId, taskId);
      if (task.verdict === "handed") {
        throw new Refusal("conflict", "This claim is with Layer 2 already. Add a comment instead.");
      }
      await addDecision(write, task, flag);
      await checkClaims(write, { id: claimId });
    }),
});
