// The rules that every answer to a flag obeys, whether it comes alone or with others.
import { z } from "zod";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import {
  aboutTask,
  answer,
  reason,
  requireAnswerable,
  STORED,
  type Decided,
} from "@/lib/features/tasks/decide";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { isRetry } from "@/lib/features/tasks/retry";
import { type Task } from "@/lib/features/tasks/task";
import type { Claim } from "@/lib/platform/generated/client";
import type { TaskKind, Verdict } from "@/lib/platform/generated/enums";
import { found, Refusal } from "@/lib/platform/refusal";
import { squeezeSpaces } from "@/lib/text/words";
import { checkClaims } from "../checking/check-claims";
import { evidenceFingerprint } from "../evidence";
import { FLAG_KINDS, isFlagKind } from "../flag-kinds";
import { requireHarmless } from "../harm";
import type { ClaimDetail } from "../outcomes";
import { CHECK_NAMES, TAXONOMY_TYPES } from "../taxonomy";

const CHOOSE_A_TYPE = "Choose one of the four types.";

export const taxonomyType = z.enum(TAXONOMY_TYPES, CHOOSE_A_TYPE);
export const oneLineReason = reason.transform(squeezeSpaces);

/** `checks` holds those of the four that the person has judged. */
export const aboutFlag = aboutTask.extend({
  checks: z.partialRecord(z.enum(CHECK_NAMES), z.boolean()).optional(),
});

export interface FlagAnswer extends z.output<typeof aboutTask> {
  verdict: Verdict;
  note?: string;
  detail: ClaimDetail;
  /** Runs once the answer is known to be allowed, and may still refuse it or add to it. */
  complete?: (write: MemberWrite, claim: Claim) => Promise<ClaimDetail>;
}

/** An expert's suggestion ends as a flag does, except that it cannot go to Layer 2 again. */
function kindsAnsweredBy(verdict: Verdict): readonly TaskKind[] {
  if (verdict === "answered") return ["question"];
  return verdict === "handed" || verdict === "labelled"
    ? FLAG_KINDS
    : [...FLAG_KINDS, "suggestion"];
}

function needsType({ kind }: Task, verdict: Verdict): boolean {
  if (verdict === "cited" || !isFlagKind(kind)) return false;
  return verdict !== "dismissed" || kind === "flag";
}

/** None of these lets a claim through. */
const ALLOWED_WHEN_UNSAFE: readonly Verdict[] = ["rejected", "labelled", "answered"];

/** Stores the answer. The caller runs `checkClaims` afterwards. */
export async function answerFlag(
  write: MemberWrite,
  given: FlagAnswer,
): Promise<Decided & { claim: Claim }> {
  const { tx, projectId, actor } = write;
  const { verdict } = given;
  const task = await findTask(tx, projectId, given.taskId);
  requireAnswerable(task, actor, { ...given, kinds: kindsAnsweredBy(verdict) });
  const claim = await tx.claim.findUniqueOrThrow({ where: { id: found(task.claimId, "claim") } });
  if (needsType(task, verdict) && !given.detail.type) throw new Refusal("invalid", CHOOSE_A_TYPE);

  if (!ALLOWED_WHEN_UNSAFE.includes(verdict)) {
    await requireHarmless(tx, claim, actor, given.detail.checks?.harmfulness);
  }
  const detail = { ...given.detail, ...(await given.complete?.(write, claim)), claim: claim.text };
  if (task.kind === "support" && verdict === "dismissed")
    detail.evidence = evidenceFingerprint(claim);
  return { ...(await answer(write, task, { ...given, detail })), claim };
}

export function decideFlag(context: ProjectContext, given: FlagAnswer): Promise<Decided> {
  return context.write(async (write) => {
    if (await isRetry(write.tx, write.actor, given)) return STORED;
    const { claim, notice } = await answerFlag(write, given);
    await checkClaims(write, claim.chapterId, [claim.id]);
    return { notice };
  });
}
