import { z } from "zod";
import { batchGate, type BatchFacts } from "@/lib/checks/gates/batch-gate";
import { isOpen } from "@/lib/checks/gates/gate";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { Refusal } from "@/lib/platform/refusal";
import { canonicalJson, fingerprintOf, sha256 } from "@/lib/text/hash";
import { APPROVAL_FORMAT, type ApprovalRecord, type Waiver } from "./approval-record";
import { coveredSources, filesFingerprint, findBatch, standingApproval, type Batch } from "./batch";
import { batchFacts } from "./batch-facts";
import { issueBatchReceipt } from "./batch-receipt";
import { drawnQuotes } from "./drawn-quotes";
import { modelRechecks } from "./model-recheck/model-rechecks";
import { sampleOf } from "./sample";
import { sharedIssuers } from "./shared-issuers";
import { flagsAimedAtModel } from "./source-flags";
import { drawIfDue, drawRounds } from "./sync-batch";
import { standingWaivers } from "./waivers";

/** All that a coordinator relies on when they approve. The page sends back the one that it showed. */
export function reviewFingerprint(batch: Batch, facts: BatchFacts, waivers: Waiver[]): string {
  return fingerprintOf({ files: filesFingerprint(batch), facts, waivers });
}

export const approveBatch = projectUseCase({
  permission: "approve",
  input: z.object({ batchId: id, fingerprint: id }),
  run: (context, { batchId, fingerprint }) =>
    context.write(async (write) => {
      const { tx, actor, projectId } = write;
      const batch = await findBatch(tx, projectId, batchId);
      // The draw after an upload is a job of its own, and an approval must not slip in before it.
      await drawIfDue(write, batchId);
      const facts = await batchFacts(tx, batch);
      const waivers = await standingWaivers(tx, batchId);
      const requirements = batchGate(facts);

      if (fingerprint !== reviewFingerprint(batch, facts, waivers)) {
        throw new Refusal(
          "conflict",
          "The batch has changed since this page was loaded. Reload it and look again.",
        );
      }
      if (!isOpen(requirements)) {
        throw new Refusal("conflict", "The batch does not meet every requirement yet.");
      }
      if (standingApproval(batch)) return;

      const { seed, name } = batch;
      const record: ApprovalRecord = {
        format: APPROVAL_FORMAT,
        kind: "batch",
        batch: { id: batchId, number: batch.number, name },
        approvedBy: actor.name,
        approvedAt: new Date().toISOString(),
        rules: facts.rules,
        sources: coveredSources(batch),
        requirements,
        waivers,
        sharedIssuers: await sharedIssuers(tx, batch),
        flagsAimedAtModel: await flagsAimedAtModel(tx, batchId),
        modelRechecks: await modelRechecks(tx, batchId),
        draw: {
          seed,
          seedHash: sha256(seed),
          rounds: await drawRounds(tx, batchId),
          quotes: await drawnQuotes(tx, batchId),
        },
        sample: (await sampleOf(tx, batch)).worth,
      };
      const approval = await tx.approval.create({
        data: {
          batchId,
          actorId: actor.id,
          number: (batch.approvals[0]?.number ?? 0) + 1,
          fingerprint: filesFingerprint(batch),
          record: canonicalJson(record),
        },
      });
      await tx.batch.updateMany({ where: { id: batchId }, data: { isKnownApproved: true } });
      await write.record({
        type: "batch.approved",
        payload: { batch: name, approvalId: approval.id, recordHash: fingerprintOf(record), seed },
        scopeId: batchId,
      });
      await issueBatchReceipt(write, batch, record);
    }),
});
