import { projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { settlingUseCase, taskWith } from "@/lib/features/tasks/rule-on-dispute";
import { liveDecisions } from "@/lib/features/tasks/standing";
import { WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import { type Decision, type Task } from "@/lib/features/tasks/task";
import { undoInput, undoDecision } from "@/lib/features/tasks/undo";
import { found, Refusal } from "@/lib/platform/refusal";
import { checkClaims } from "../checking/check-claims";
import { isTakenIn } from "../intake/received";
import { detailOf, isAboutWords } from "../outcomes";
import { raisingRequest } from "./flag-claim";

/** A task with no claim is a category of the manual pass, which is about them all. */
async function checkAfter(write: MemberWrite, { chapterId, claimId }: Task): Promise<void> {
  await checkClaims(write, found(chapterId, "task"), claimId === null ? undefined : [claimId]);
}

/** An answer to the expert's request would otherwise be left answering nothing. */
async function requireNothingRestsOn(
  { tx }: MemberWrite,
  { kind, claimId }: Task,
  { sequence }: Decision,
): Promise<void> {
  if (kind !== "judgement") return;
  const requests = await tx.task.findMany({
    where: { claimId, kind: { in: ["suggestion", "question"] } },
    ...WITH_DECISIONS,
  });
  const isActedOn = requests
    .flatMap(({ decisions }) => liveDecisions(decisions))
    .some((later) => later.sequence > sequence && later.verdict !== "skipped");
  if (isActedOn) {
    throw new Refusal("conflict", "The lead has acted on this since. Give a new verdict instead.");
  }
}

/** The claim would fall back to words or sources that its chapter no longer has. */
async function requireNotTakenIn(
  { tx }: MemberWrite,
  { claimId }: Task,
  decision: Decision,
): Promise<void> {
  if (claimId === null) return;
  const claim = await tx.claim.findUniqueOrThrow({ where: { id: claimId } });
  if (!isAboutWords(decision, claim) || !isTakenIn(claim, detailOf(decision))) return;
  const message = "A newer upload has taken this in. Flag the claim to change it again.";
  throw new Refusal("conflict", message);
}

/** A hand-off that raised its own flag was one step, so one undo takes back both. */
async function undoOwnFlag(
  write: MemberWrite,
  handOff: Decision,
  requestId: string,
): Promise<void> {
  const task = await findTask(write.tx, write.projectId, handOff.taskId);
  const last = liveDecisions(task.decisions).at(-1);
  if (last?.requestId !== raisingRequest(handOff.requestId)) return;
  const undo = { undoesId: last.id, requestId: raisingRequest(requestId) };
  await addDecision(write, task, { ...undo, verdict: "undone" });
}

/** A passage is listed only for its flag, so it goes when that is taken back. */
async function dropUnflaggedPassage(write: MemberWrite, task: Task): Promise<void> {
  if (task.claimId === null) return;
  const { count } = await write.tx.claim.updateMany({
    where: { id: task.claimId, origin: "flagged", tasks: { every: { state: "retired" } } },
    data: { droppedAt: new Date() },
  });
  if (count > 0) await checkAfter(write, task);
}

export const undoClaimDecision = projectUseCase({
  permission: "flagClaim",
  input: undoInput,
  run: (context, input) =>
    undoDecision(context, input, {
      async before(write, task, decision) {
        found(task.chapterId, "task");
        if (decision.verdict === "raised" && liveDecisions(task.decisions).at(-1) !== decision) {
          throw new Refusal("conflict", "A colleague has acted on this flag since, so it stays.");
        }
        await requireNothingRestsOn(write, task, decision);
        await requireNotTakenIn(write, task, decision);
      },
      async after(write, task, decision) {
        if (decision.verdict === "handed") await undoOwnFlag(write, decision, input.requestId);
        await checkAfter(write, task);
        await dropUnflaggedPassage(write, task);
      },
    }),
});

export const settleClaimDispute = settlingUseCase({
  find: taskWith("chapterId"),
  after: checkAfter,
});
