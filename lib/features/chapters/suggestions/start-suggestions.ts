import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import {
  outsideFile,
  toOutsideOutput,
  type OutsideOutput,
} from "@/lib/features/runs/outside-output";
import { startRun } from "@/lib/features/runs/start-run";
import { requestId } from "@/lib/features/tasks/decide";
import { readOutsideSuggestions } from "@/lib/pipelines/classification/suggest/outside";
import { Refusal } from "@/lib/platform/refusal";
import { findChapter } from "../chapter";
import { findClaim } from "../claim";
import { HAS_OPEN_FLAG } from "./suggestion";

export interface SuggestionsInput {
  chapterId: string;
  /** Null for every open flag. */
  claimId: string | null;
  outside: OutsideOutput | null;
}

export const startSuggestions = projectUseCase({
  permission: "labelFlag",
  input: z.object({
    chapterId: id,
    claimId: id.optional(),
    output: outsideFile.optional(),
    requestId,
  }),
  async run(context, { chapterId, claimId, output, requestId }) {
    const outside = await toOutsideOutput(output, readOutsideSuggestions);
    const input: SuggestionsInput = { chapterId, claimId: claimId ?? null, outside };
    return context.write(async (write) => {
      const { tx, projectId } = write;
      const { title } = await findChapter(tx, projectId, chapterId);
      const claim = claimId === undefined ? null : await findClaim(tx, projectId, claimId);
      if ((await tx.claim.count({ where: { chapterId, id: claimId, ...HAS_OPEN_FLAG } })) === 0) {
        throw new Refusal("conflict", `${claim?.label ?? "This chapter"} has no open flag.`);
      }
      return startRun(write, {
        kind: "suggestions",
        title: claim ? `Claim ${claim.label} of “${title}”` : `Open flags of “${title}”`,
        input,
        model: outside ? "none" : "required",
        subjectId: claimId ?? chapterId,
        requestId,
      });
    });
  },
});
