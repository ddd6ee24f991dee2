import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { addDecision, type NewDecision } from "@/lib/features/tasks/add-decision";
import { note, reason, requestId } from "@/lib/features/tasks/decide";
import { isRetry } from "@/lib/features/tasks/retry";
import { VERDICT_STATUSES } from "@/lib/formats/review/statuses";
import { Refusal } from "@/lib/platform/refusal";
import { itemAt } from "@/lib/text/item-at";
import { asOneLine } from "@/lib/text/one-line";
import { findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { judgementsOf } from "./judgements";
import { MOST_VERDICTS } from "./preview-verdicts";
import { STATUSES } from "./statuses";

export type { PreviewedVerdict } from "./preview-verdicts";

const verdict = z
  .object({
    claimId: id,
    fingerprint: id,
    status: z.enum(VERDICT_STATUSES),
    reason,
    suggestion: note,
  })
  .refine(
    ({ status, suggestion }) => suggestion !== "" || !STATUSES[status].needsSuggestion,
    "A claim that needs review or is to be rejected needs a suggestion.",
  );

type Verdict = z.output<typeof verdict>;

function isOneEach(verdicts: Verdict[]): boolean {
  return new Set(verdicts.map(({ claimId }) => claimId)).size === verdicts.length;
}

function asDecision(given: Verdict, request: string): NewDecision {
  const requestId = `${request}:${given.claimId}`;
  return { verdict: STATUSES[given.status].verdict, note: given.reason, requestId };
}

/** Stores all of them or none. The record names the expert, and the member who vouched for the file. */
export const importVerdicts = projectUseCase({
  permission: "importVerdicts",
  input: z.object({
    chapterId: id,
    fileName: z.string().min(1).max(255),
    expert: z
      .string()
      .overwrite(asOneLine)
      .min(1, "Say which expert gave these verdicts.")
      .max(200),
    verdicts: z
      .array(verdict)
      .min(1, "Tick the verdicts to import.")
      .max(MOST_VERDICTS)
      .refine(isOneEach, "Two of these are about one claim. Keep one."),
    requestId,
  }),
  run: (context, { chapterId, fileName, expert, verdicts: ticked, requestId: request }) =>
    context.write(async (write) => {
      const { tx, projectId, actor } = write;
      const { title } = await findChapter(tx, projectId, chapterId);
      const verdicts: Verdict[] = [];
      for (const given of ticked) {
        if (!(await isRetry(tx, actor, asDecision(given, request)))) verdicts.push(given);
      }
      if (verdicts.length === 0) return;

      const judgements = await judgementsOf(
        write,
        chapterId,
        verdicts.map(({ claimId }) => claimId),
      );
      for (const [index, given] of verdicts.entries()) {
        const { claim, task } = itemAt(judgements, index);
        if (task.fingerprint !== given.fingerprint) {
          const message = `Nothing was stored: ${claim.label} has changed since the preview.`;
          throw new Refusal("conflict", message);
        }
        const detail = { claim: claim.text, suggestion: given.suggestion || undefined, expert };
        await addDecision(write, task, { ...asDecision(given, request), detail });
      }
      const payload = { chapter: title, fileName, expert, verdicts: verdicts.length };
      await write.record({ type: "chapter.verdicts-imported", payload, scopeId: chapterId });
      await checkClaims(write, chapterId);
    }),
});
