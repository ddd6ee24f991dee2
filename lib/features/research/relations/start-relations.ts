import { z } from "zod";
import { describeModel, type ModelDescription } from "@/lib/features/models/current-model";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { startRun, type NewRun } from "@/lib/features/runs/start-run";
import { requestId } from "@/lib/features/tasks/decide";
import type { OutsideCandidate } from "@/lib/pipelines/relations/outside/read-candidates";
import { questionOf, type Spec } from "@/lib/pipelines/relations/spec";
import { found, Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER, runInWorker } from "@/lib/platform/workers/run-in-worker";
import {
  collectOptions,
  requireCollectable,
  type CollectOptions,
} from "../collect/collect-options";
import { pageChoice, type PageChoice } from "../collect/page-choice";
import { readSmallFile, smallFile, type SmallFile } from "@/lib/features/runs/read-small-file";
import { specInput } from "./spec-input";
import { templatesOf, type Template } from "./templates";

export interface RelationsInput {
  spec: Spec;
  pages: PageChoice;
  /** What the judges accept waits for a person too. */
  isHighRisk: boolean;
  outside: { fileName: string; candidates: OutsideCandidate[] } | null;
}

export interface RelationsStart {
  model: ModelDescription | null;
  isHighRisk: boolean;
  templates: Template[];
  collect: CollectOptions;
  /** The settings of the run that is being tried again. */
  earlier: Spec | null;
}

export const getRelationsStart = projectUseCase({
  permission: "read",
  input: z.object({ runId: id.optional() }),
  async run({ db, projectId }, { runId }): Promise<RelationsStart> {
    const { isHighRisk } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
    const where = { id: runId, projectId, kind: "relations" };
    const run = runId
      ? found(await db.run.findFirst({ where, select: { input: true } }), "run")
      : null;
    return {
      isHighRisk,
      model: await describeModel(db),
      templates: await templatesOf(db, projectId),
      collect: await collectOptions(db, projectId),
      earlier: run && (JSON.parse(run.input) as RelationsInput).spec,
    };
  },
});

export function candidatesIn(file: SmallFile): Promise<OutsideCandidate[]> {
  return readSmallFile(file, (bytes) =>
    runInWorker(FOR_REVIEWER, "readCandidates", file.fileName, bytes),
  );
}

function modelNeeded(hasCandidates: boolean, usesModel: boolean): NewRun["model"] {
  if (!hasCandidates) return "required";
  return usesModel ? "if-any" : "none";
}

export const startRelations = projectUseCase({
  permission: "startRun",
  input: z.object({
    spec: specInput,
    pages: pageChoice,
    /** An outside extractor's, in place of the model's. */
    candidates: smallFile.optional(),
    /** Off, those candidates' quotes and names are checked, and no text is sent. */
    usesModel: z.boolean().default(true),
    isHighRisk: z.boolean().default(false),
    requestId,
  }),
  async run(context, given): Promise<{ runId: string }> {
    const { spec, pages, candidates: file, usesModel } = given;
    requireCollectable(pages, await collectOptions(context.db, context.projectId));
    if (!file && !usesModel) {
      throw new Refusal("invalid", "Without a model, choose a file of candidates to check.");
    }
    if (pages.search?.queries.length === 0 && spec.subject.name + spec.object.name === "") {
      throw new Refusal(
        "invalid",
        "A search needs something to look for. Name a side, or give queries.",
      );
    }
    const outside = file ? { fileName: file.fileName, candidates: await candidatesIn(file) } : null;
    const project = await context.db.project.findUniqueOrThrow({
      where: { id: context.projectId },
    });
    const isHighRisk = given.isHighRisk || project.isHighRisk;
    const input: RelationsInput = { spec, pages, outside, isHighRisk };
    return context.write((write) =>
      startRun(write, {
        kind: "relations",
        title: questionOf(spec),
        input,
        model: modelNeeded(outside !== null, usesModel),
        requestId: given.requestId,
      }),
    );
  },
});
