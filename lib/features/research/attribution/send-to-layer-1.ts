import { z } from "zod";
import { receiveClaims } from "@/lib/features/chapters/intake/receive-claims";
import { ensureChapter } from "@/lib/features/chapters/intake/versions";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { findRun } from "@/lib/features/runs/run";
import type { Claim } from "@/lib/formats/claims/read-claims";
import type { AttributedClaim } from "@/lib/pipelines/attribution/claim";
import { NEXT_CHECKS } from "@/lib/pipelines/attribution/output";
import { publishFiles, stageFile } from "@/lib/platform/files";
import { Refusal } from "@/lib/platform/refusal";
import { findingsOf, WITH_STATUS } from "../findings/finding";
import type { AttributionBody } from "./attribution-finding";
import { attributionRun } from "./get-attribution";

/** What is to be checked is that this speaker said it. */
function toListedClaim({ id: claimId, speaker, text }: AttributedClaim, cites: string): Claim {
  return { claimId, text: speaker ? `${speaker}: ${text}` : text, sourceIds: [cites] };
}

function asFile(claims: Claim[]): Uint8Array {
  const records = claims.map(({ claimId, text, sourceIds }) => {
    return { claim_id: claimId, text, source_id: sourceIds };
  });
  return new TextEncoder().encode(JSON.stringify(records, null, 2));
}

/** The accepted paraphrases become a chapter's list of claims. Sending again revises that list. */
export const sendParaphrasesToLayer1 = projectUseCase({
  permission: "upload",
  input: z.object({ runId: id }),
  async run(context, { runId }): Promise<{ chapterId: string }> {
    const { db, projectId } = context;
    const { number } = await findRun(db, projectId, runId);
    const { source, record } = await attributionRun(db, projectId, runId);
    const accepted = await findingsOf<AttributionBody>(db, { ...WITH_STATUS.accepted, runId });
    const claims = accepted
      .flatMap(({ body }) => ("claim" in body ? body.claim : []))
      .filter(({ type }) => NEXT_CHECKS[type].includes("layer_1"))
      .map((claim) => toListedClaim(claim, (record ?? source).label));
    if (claims.length === 0) throw new Refusal("conflict", "No paraphrase has been accepted yet.");

    const file = await stageFile(projectId, asFile(claims));
    const title = `Paraphrases in ${source.label}, run ${number}`;
    const { id: chapterId } = await context.write((write) => ensureChapter(write, title));
    await receiveClaims(context, {
      claims,
      chapterId,
      path: "paraphrases.json",
      fileId: file.id,
      async report({ tx }, { outcome }) {
        if (outcome !== "unchanged") await publishFiles(tx, [file.id]);
      },
    });
    return { chapterId };
  },
});
