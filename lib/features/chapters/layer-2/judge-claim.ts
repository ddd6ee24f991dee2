import { z } from "zod";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { NewDecision } from "@/lib/features/tasks/add-decision";
import {
  answer,
  note,
  reason,
  requestId,
  requireAnswerable,
  STORED,
  type Decided,
} from "@/lib/features/tasks/decide";
import { isRetry } from "@/lib/features/tasks/retry";
import { WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import type { Task } from "@/lib/features/tasks/task";
import { VERDICT_STATUSES } from "@/lib/formats/review/statuses";
import type { Claim } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { checkClaims } from "../checking/check-claims";
import { judgementFingerprint } from "../checking/plan-layer-2";
import { findClaim, isRejected } from "../claim";
import { ensureTask } from "../flags/flag-claim";
import { excerptAt, passageInput } from "../flags/excerpt";
import type { ClaimDetail } from "../outcomes";
import { requireOwnChapter } from "./assign-expert";
import { STATUSES } from "./statuses";

/** Any claim can be judged, so one that nobody handed on gets its task here. */
export async function judgementOf(write: MemberWrite, claim: Claim): Promise<Task> {
  if (isRejected(claim)) throw new Refusal("conflict", `${claim.label} has been rejected already.`);
  const tasks = await write.tx.task.findMany({ where: { claimId: claim.id }, ...WITH_DECISIONS });
  const fingerprint = judgementFingerprint({ ...claim, tasks });
  return { ...(await ensureTask(write, claim, "judgement")), cause: "present", fingerprint };
}

/** `fingerprint` is that of the claim's judgement, as the expert saw it. */
const aboutClaim = z.object({ claimId: id, fingerprint: id, note: reason, requestId });

function judge(
  context: ProjectContext,
  given: z.output<typeof aboutClaim> & NewDecision & { detail: ClaimDetail },
): Promise<Decided> {
  return context.write(async (write) => {
    if (await isRetry(write.tx, write.actor, given)) return STORED;
    const claim = await findClaim(write.tx, write.projectId, given.claimId);
    await requireOwnChapter(write, claim.chapterId);
    const task = await judgementOf(write, claim);
    requireAnswerable({ ...task, assignee: null }, write.actor, { ...given, kinds: ["judgement"] });
    const detail = { ...given.detail, claim: claim.text };
    const decided = await answer(write, task, { ...given, detail });
    await checkClaims(write, claim.chapterId, [claim.id]);
    return decided;
  });
}

export const judgeClaim = projectUseCase({
  permission: "judge",
  input: aboutClaim
    .extend({
      status: z.enum(VERDICT_STATUSES, "Choose one of the four statuses."),
      suggestion: note.default(""),
      passage: passageInput.optional(),
    })
    .refine(
      ({ status, suggestion }) => suggestion !== "" || !STATUSES[status].needsSuggestion,
      "Give the lead a suggestion: what the claim should say, or that it should go.",
    ),
  async run(context, { status, suggestion, passage, ...input }) {
    const excerpt = passage && (await excerptAt(context, passage));
    const detail = { suggestion: suggestion || undefined, excerpt };
    return judge(context, { ...input, verdict: STATUSES[status].verdict, detail });
  },
});

/** The note is a question for the lead. The claim comes back with their answer. */
export const returnClaim = projectUseCase({
  permission: "judge",
  input: aboutClaim,
  run: (context, input) => judge(context, { ...input, verdict: "returned", detail: {} }),
});
