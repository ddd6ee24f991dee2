import { z } from "zod";
import { requirePermission } from "@/lib/features/projects/member";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import {
  outsideFile,
  toOutsideOutput,
  type OutsideOutput,
} from "@/lib/features/runs/outside-output";
import { startRun } from "@/lib/features/runs/start-run";
import { requestId } from "@/lib/features/tasks/decide";
import { readOutsideDraft } from "@/lib/pipelines/drafting/read-outside-draft";
import { findBatch, requireOpen } from "../batch";
import { conceptListOf, type ConceptList } from "./concept-list";
import { findTarget, readableVersion, requireConsent } from "./draft-target";

export interface DraftInput {
  sourceId: string;
  objective: string;
  /** Those that its starter typed, or else the file. */
  concepts: string[] | ConceptList | null;
  /** For a source that is in no batch. Null starts a new one. */
  batchId: string | null;
  /** The fingerprint of what its starter agreed to replace. */
  replaces: string | null;
  outside: OutsideOutput | null;
}

const request = z
  .object({
    sourceId: id,
    objective: z.string().trim().max(2000, "Keep the objective under 2,000 characters."),
    concepts: z
      .array(z.string().trim().max(200, "Keep each concept under 200 characters."))
      .max(200, "Give 200 concepts at most.")
      .transform((concepts) => concepts.filter((concept) => concept !== ""))
      .default([]),
    batchId: id.nullable().default(null),
    replaces: id.nullable().default(null),
    output: outsideFile.optional(),
    requestId,
  })
  .refine(
    ({ objective, output }) => objective !== "" || output !== undefined,
    "Say what the source was gathered for.",
  );

export const startDraft = projectUseCase({
  permission: "startRun",
  input: request,
  async run(context, { sourceId, objective, batchId, replaces, ...given }) {
    // As with an upload that would undo repairs, only a person can agree to it.
    if (replaces !== null) requirePermission(context.actor, "repair");
    const { label } = await findTarget(context.db, context.projectId, sourceId);
    const outside = await toOutsideOutput(given.output, (text) =>
      readOutsideDraft(text, { sourceId: label, seedClaims: [] }),
    );
    return context.write(async (write) => {
      const { tx, projectId } = write;
      const source = await findTarget(tx, projectId, sourceId);
      // A request that is sent again finds the distillate that its own run has made.
      if ((await tx.run.count({ where: { requestId: given.requestId } })) === 0) {
        readableVersion(source);
        await requireConsent(tx, source, replaces);
        if (batchId) requireOpen(await findBatch(tx, projectId, batchId));
      }
      const concepts = given.concepts.length > 0 ? given.concepts : await conceptListOf(tx, source);
      const input: DraftInput = { sourceId, objective, concepts, batchId, replaces, outside };
      return startRun(write, {
        kind: "draft",
        title: `Distillate of ${label}`,
        input,
        model: outside ? "none" : "required",
        subjectId: sourceId,
        requestId: given.requestId,
      });
    });
  },
});
