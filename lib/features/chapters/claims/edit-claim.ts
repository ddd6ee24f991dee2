import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { WAITING } from "@/lib/features/tasks/blindness";
import { reason } from "@/lib/features/tasks/decide";
import type { Claim } from "@/lib/platform/generated/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { findChapter, objectivesOf } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { requestChapterCheck } from "../checking/job";
import { draftFingerprint, findClaim, idsIn } from "../claim";
import { requireHarmless } from "../harm";
import { citedIds, claimText } from "./add-claim";

/** Editing or dropping a claim must not be a way round an expert, a rejection or a colleague's flag, or undo a correction unseen. */
async function requireUndecided({ tx, actor }: MemberWrite, claim: Claim): Promise<void> {
  const inLayer2 = await tx.task.count({
    where: { claimId: claim.id, kind: "judgement", state: { not: "retired" } },
  });
  if (inLayer2 > 0) {
    throw new Refusal("conflict", `${claim.label} is with Layer 2, so it stays as it is.`);
  }
  if (claim.change !== null) {
    throw new Refusal(
      "conflict",
      `${claim.label} has been corrected or rejected. Undo that first.`,
    );
  }
  await requireHarmless(tx, claim, actor);
  const flag = { claimId: claim.id, kind: "flag", ...WAITING } as const;
  if ((await tx.task.count({ where: flag })) > 0) {
    throw new Refusal("conflict", `Someone has flagged ${claim.label}. Decide that flag first.`);
  }
}

/** Mends how a claim was listed or found. It leaves the chapter's text alone: a correction changes that. */
export const editClaim = projectUseCase({
  permission: "editClaims",
  input: z.object({ claimId: id, fingerprint: id, text: claimText, sourceIds: citedIds }),
  run: (context, { claimId, fingerprint, text, sourceIds }) =>
    context.write(async (write) => {
      const claim = await findClaim(write.tx, write.projectId, claimId);
      const changed = [
        { name: "words", from: claim.text, to: text },
        { name: "sources", from: idsIn(claim.sourceIds).join(", "), to: sourceIds.join(", ") },
      ].filter(({ from, to }) => from !== to);
      if (changed.length === 0) return;
      if (draftFingerprint(claim) !== fingerprint) {
        throw new Refusal("conflict", "This claim changed after you opened it. Read it again.");
      }
      await requireUndecided(write, claim);

      // A place that was found from the old words is sought again from the new.
      const losesPlace =
        text !== claim.text && claim.origin !== "text" && claim.placement !== "confirmed";
      const data = {
        text,
        sourceIds: JSON.stringify(sourceIds),
        ...(losesPlace && { placedIn: null }),
      };
      await write.tx.claim.update({ where: { id: claimId }, data });
      const about = { scopeId: claim.chapterId, subjectId: claimId };
      await write.record({
        type: "claim.edited",
        payload: { claim: claim.label, changed },
        ...about,
      });
      await checkClaims(write, claim.chapterId);
    }),
});

/** `objective` is the objective's words, which outlast its number. Null unties the claims. */
export const tieToObjective = projectUseCase({
  permission: "labelFlag",
  input: z.object({
    claimIds: z.array(id).min(1, "Tick the claims first.").max(200),
    objective: z.string().nullable(),
  }),
  run: (context, { claimIds, objective }) =>
    context.write(async ({ tx, projectId, record }) => {
      for (const claimId of claimIds) {
        const claim = await findClaim(tx, projectId, claimId);
        if (claim.objective === objective) continue;
        const objectives = objectivesOf(await findChapter(tx, projectId, claim.chapterId));
        if (objective !== null && !objectives.some(({ text }) => text === objective)) {
          throw new Refusal("conflict", "The chapter no longer has that objective. Reload it.");
        }
        await tx.claim.update({ where: { id: claimId }, data: { objective } });
        const changed = [{ name: "objective", from: claim.objective ?? "", to: objective ?? "" }];
        const about = { scopeId: claim.chapterId, subjectId: claimId };
        await record({ type: "claim.edited", payload: { claim: claim.label, changed }, ...about });
      }
    }),
});

/** For a sentence that is no claim. It stays in the chapter: a rejection takes one out. */
export const dropClaims = projectUseCase({
  permission: "editClaims",
  input: z.object({
    claimIds: z.array(id).min(1, "Tick the claims first.").max(200),
    note: reason,
  }),
  run: (context, { claimIds, note }) =>
    context.write(async (write) => {
      const { tx, projectId } = write;
      const chapterIds = new Set<string>();
      for (const claimId of claimIds) {
        const stored = await tx.claim.findFirst({ where: { id: claimId, chapter: { projectId } } });
        const claim = found(stored, "claim");
        if (claim.droppedAt) continue;
        await requireUndecided(write, claim);
        const data = { droppedAt: new Date(), isDroppedByPerson: true };
        await tx.claim.update({ where: { id: claimId }, data });
        const about = { scopeId: claim.chapterId, subjectId: claimId };
        await write.record({
          type: "claim.dropped",
          payload: { claim: claim.label, reason: note },
          ...about,
        });
        chapterIds.add(claim.chapterId);
      }
      for (const chapterId of chapterIds) await checkClaims(write, chapterId);
    }),
});

export const restoreClaim = projectUseCase({
  permission: "editClaims",
  input: z.object({ claimId: id }),
  run: (context, { claimId }) =>
    context.write(async (write) => {
      const where = { id: claimId, chapter: { projectId: write.projectId } };
      const { chapterId, label, isDroppedByPerson } = found(
        await write.tx.claim.findFirst({ where }),
        "claim",
      );
      if (!isDroppedByPerson) return;
      const data = { droppedAt: null, isDroppedByPerson: false };
      await write.tx.claim.update({ where: { id: claimId }, data });
      const about = { scopeId: chapterId, subjectId: claimId };
      await write.record({ type: "claim.restored", payload: { claim: label }, ...about });
      await checkClaims(write, chapterId);
      await requestChapterCheck(write, chapterId);
    }),
});
