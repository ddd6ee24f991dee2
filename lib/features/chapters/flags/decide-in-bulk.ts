import { z } from "zod";
import { id, projectUseCase, type ProjectUseCase } from "@/lib/features/projects/use-case";
import { requestId } from "@/lib/features/tasks/decide";
import { isRetry } from "@/lib/features/tasks/retry";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { found, Refusal } from "@/lib/platform/refusal";
import { findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { answerFlag, oneLineReason, taxonomyType } from "./answer-flag";

/** Every flag of the claims on one page of the list. */
const MOST_FLAGS = 3 * PAGE_SIZE;

const inBulk = z.object({
  chapterId: id,
  flags: z
    .array(z.object({ taskId: id, fingerprint: id }))
    .min(1, "Tick the flags first.")
    .max(MOST_FLAGS),
  type: taxonomyType.optional(),
  note: oneLineReason,
  requestId,
});

function bulkUseCase(
  permission: "dismissFlag" | "handOff",
  verdict: "dismissed" | "handed",
): ProjectUseCase<z.input<typeof inBulk>, void> {
  return projectUseCase({
    permission,
    input: inBulk,
    run: (context, { chapterId, flags, type, note, requestId: request }): Promise<void> =>
      context.write(async (write) => {
        const { tx, projectId, actor } = write;
        await findChapter(tx, projectId, chapterId);
        const claimIds: string[] = [];
        for (const flag of flags) {
          const given = { ...flag, verdict, note, requestId: `${request}:${flag.taskId}` };
          if (await isRetry(tx, actor, given)) continue;
          const task = await tx.task.findFirst({ where: { id: flag.taskId, chapterId } });
          // Nobody has read a colleague's answer in a list, so none is contradicted from one.
          if (found(task, "flag").state !== "open") {
            throw new Refusal(
              "conflict",
              "Nothing was stored: one of these was decided meanwhile.",
            );
          }
          const { claim } = await answerFlag(write, { ...given, detail: { type, isInBulk: true } });
          claimIds.push(claim.id);
        }
        await checkClaims(write, chapterId, claimIds);
      }),
  });
}

/** Both store all of their flags or none. */
export const dismissFlags = bulkUseCase("dismissFlag", "dismissed");
export const handFlagsToLayer2 = bulkUseCase("handOff", "handed");
