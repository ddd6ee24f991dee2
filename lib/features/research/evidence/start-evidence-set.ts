import { z } from "zod";
import { findClaim, wordingOf } from "@/lib/features/chapters/claim";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { startRun } from "@/lib/features/runs/start-run";
import { countAdmittedSources } from "@/lib/features/sources/admitted-sources";
import { requestId } from "@/lib/features/tasks/decide";
import { constraintsSchema, type Constraints } from "@/lib/pipelines/evidence/constraints";
import { readOutput, type OutsideOutput } from "@/lib/pipelines/evidence/outside/read-output";
import { readClaim } from "@/lib/pipelines/evidence/request";
import { Refusal } from "@/lib/platform/refusal";
import { methodInput, modelNeededBy, outsideOutput } from "../method";

export interface EvidenceInput {
  claim: string;
  constraints: Constraints;
  output: OutsideOutput | null;
}

export const startEvidenceSet = projectUseCase({
  permission: "startRun",
  input: methodInput.extend({
    /** A chapter's claim, whose words are then used. */
    claimId: id.optional(),
    claim: z.string().max(10_000).default(""),
    constraints: constraintsSchema.prefault({}),
    requestId,
  }),
  async run(context, { claimId, constraints, ...given }): Promise<{ runId: string }> {
    const { db, projectId } = context;
    const output = await outsideOutput(given, readOutput);
    const typed = given.claim.trim() || (output?.claim ?? "");
    const claim = readClaim(claimId ? wordingOf(await findClaim(db, projectId, claimId)) : typed);
    const sources = await countAdmittedSources(db, projectId);
    if (sources < 2) {
      const there = sources === 0 ? "none is" : "only one is";
      const message = `An evidence set compares at least two sources, and ${there} admitted.`;
      throw new Refusal("conflict", `${message} Add another under Sources.`);
    }

    const { isHighRisk } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
    const highRisk = isHighRisk || constraints.highRisk;
    const input: EvidenceInput = { claim, output, constraints: { ...constraints, highRisk } };
    return context.write((write) =>
      startRun(write, {
        kind: "evidence",
        title: claim,
        input,
        model: modelNeededBy(given),
        subjectId: claimId,
        requestId: given.requestId,
      }),
    );
  },
});
