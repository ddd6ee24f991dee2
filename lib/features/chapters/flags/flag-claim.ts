import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { reason, requestId } from "@/lib/features/tasks/decide";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { isRetry } from "@/lib/features/tasks/retry";
import { type Task } from "@/lib/features/tasks/task";
import type { Claim } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { checkClaims } from "../checking/check-claims";
import { findClaim, isRejected, pendingEdit } from "../claim";
import { createClaim } from "../claims/add-claim";
import { claimsAround, placeInChapter, requireCurrentText } from "../claims/place";
import { answerFlag, oneLineReason, taxonomyType } from "./answer-flag";
import { excerptAt, passageInput } from "./excerpt";

/** Made if this is the first. The next `checkClaims` gives it its fingerprint. */
async function flagTaskOf(
  { tx, projectId }: MemberWrite,
  { id: claimId, chapterId }: Claim,
): Promise<Task> {
  const place = { chapterId, kind: "flag", claimId } as const;
  const task = await tx.task.upsert({
    where: { chapterId_kind_claimId: place },
    create: { ...place, projectId, fingerprint: "" },
    update: {},
  });
  return findTask(tx, projectId, task.id);
}

async function raise(
  write: MemberWrite,
  claim: Claim,
  flag: { note: string; requestId: string },
): Promise<void> {
  if (isRejected(claim)) throw new Refusal("conflict", `${claim.label} has been rejected already.`);
  const task = await flagTaskOf(write, claim);
  if (task.verdict === "handed") {
    throw new Refusal("conflict", "This claim is with Layer 2 already. Add a comment instead.");
  }
  await addDecision(write, task, { ...flag, verdict: "raised" });
  await checkClaims(write, claim.chapterId, [claim.id]);
}

export const flagClaim = projectUseCase({
  permission: "flagClaim",
  input: z.object({ claimId: id, note: reason, requestId }),
  run: (context, { claimId, ...flag }) =>
    context.write(async (write) => {
      if (await isRetry(write.tx, write.actor, { ...flag, verdict: "raised" })) return;
      await raise(write, await findClaim(write.tx, write.projectId, claimId), flag);
    }),
});

/** Words inside a claim flag that claim. Any others become a passage with a flag of its own. */
export const flagPassage = projectUseCase({
  permission: "flagClaim",
  input: z.object({ chapterId: id, passage: passageInput, note: reason, requestId }),
  async run(context, { chapterId, passage, ...flag }): Promise<void> {
    const place = await placeInChapter(context, chapterId, passage);
    await context.write(async (write) => {
      if (await isRetry(write.tx, write.actor, { ...flag, verdict: "raised" })) return;
      await requireCurrentText(write.tx, write.projectId, chapterId, place.placedIn);
      const holder = (await claimsAround(write.tx, chapterId, place)).find((claim) => {
        const isSurelyThere = claim.placement !== "guessed" || pendingEdit(claim) !== null;
        return isSurelyThere && claim.start <= place.start && claim.end >= place.end;
      });
      const claim = holder ?? (await createClaim(write, chapterId, { origin: "flagged", place }));
      await raise(write, claim, flag);
    });
  },
});

/** The request under which a hand-off raised its own flag. */
export function raisingRequest(handOffRequestId: string): string {
  return `${handOffRequestId}:raised`;
}

/** Flags a claim and hands it on in one step. */
export const handClaimToLayer2 = projectUseCase({
  permission: "handOff",
  input: z.object({
    claimId: id,
    type: taxonomyType,
    note: oneLineReason,
    passage: passageInput.optional(),
    requestId,
  }),
  async run(context, { claimId, type, passage, ...flag }): Promise<void> {
    const excerpt = passage && (await excerptAt(context, passage));
    await context.write(async (write) => {
      const handing = { ...flag, verdict: "handed" } as const;
      if (await isRetry(write.tx, write.actor, handing)) return;
      const claim = await findClaim(write.tx, write.projectId, claimId);
      await raise(write, claim, { note: "", requestId: raisingRequest(flag.requestId) });
      const { id: taskId, fingerprint } = await flagTaskOf(write, claim);
      await answerFlag(write, { ...handing, taskId, fingerprint, detail: { type, excerpt } });
      await checkClaims(write, claim.chapterId, [claimId]);
    });
  },
});
