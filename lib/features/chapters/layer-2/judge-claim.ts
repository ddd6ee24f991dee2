import { z } from "zod";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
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
import { VERDICT_STATUSES } from "@/lib/formats/review/statuses";
import { itemAt } from "@/lib/text/item-at";
import { checkClaims } from "../checking/check-claims";
import { findClaim } from "../claim";
import { excerptAt, passageInput } from "../flags/excerpt";
import type { ClaimDetail } from "../outcomes";
import { requireOwnChapter } from "./assign-expert";
import { judgementsOf } from "./judgements";
import { STATUSES } from "./statuses";

/** `fingerprint` is that of the claim's judgement, as the expert saw it. */
const aboutClaim = z.object({ claimId: id, fingerprint: id, note: reason, requestId });

function judge(
  context: ProjectContext,
  given: z.output<typeof aboutClaim> & NewDecision & { detail: ClaimDetail },
): Promise<Decided> {
  return context.write(async (write) => {
    if (await isRetry(write.tx, write.actor, given)) return STORED;
    const { chapterId } = await findClaim(write.tx, write.projectId, given.claimId);
    await requireOwnChapter(write, chapterId);
    const { claim, task } = itemAt(await judgementsOf(write, chapterId, [given.claimId]), 0);
    requireAnswerable({ ...task, assignee: null }, write.actor, { ...given, kinds: ["judgement"] });
    const detail = { ...given.detail, claim: claim.text };
    const decided = await answer(write, task, { ...given, detail });
    await checkClaims(write, chapterId, [claim.id]);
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
