import { randomUUID } from "node:crypto";
import { z } from "zod";
import { startDraft } from "@/lib/features/batches/drafting/start-draft";
import { startAttribution } from "@/lib/features/research/attribution/start-attribution";
import { startEvidenceSet } from "@/lib/features/research/evidence/start-evidence-set";
import { startRelations } from "@/lib/features/research/relations/start-relations";
import { findSourceByLabel } from "@/lib/features/sources/find-source-by-label";
import { readSpec } from "@/lib/pipelines/relations/read-spec";
import { Refusal } from "@/lib/platform/refusal";
import { operation, type Call } from "../operation";
import { recordId, sourceId, words } from "../shapes/common";
import { readRun, run } from "../shapes/runs";

const STARTING = {
  method: "POST",
  permission: "startRun",
  effect: "keyed",
  status: 202,
  output: run,
} as const;

const useModel = z
  .boolean()
  .default(false)
  .describe(
    "Sends text to the server’s model, if it has one. Otherwise words and rules alone judge.",
  );

const modelOutput = words(1_000_000)
  .optional()
  .describe(
    "What a model of your own wrote for this task. It is verified, and no model is called.",
  );

function asFile(
  fileName: string,
  text: string | undefined,
): { fileName: string; base64: string } | undefined {
  return text === undefined
    ? undefined
    : { fileName, base64: Buffer.from(text).toString("base64") };
}

async function idOf({ use }: Call, label: string): Promise<string> {
  return (await use(findSourceByLabel, { label })).id;
}

const evidence = operation({
  ...STARTING,
  name: "start_evidence_run",
  path: "/evidence-runs",
  summary: "Gather an evidence set",
  description:
    "Gathers the quotes that bear on one claim from two or more admitted sources, without duplicates, for people to review.",
  input: z.strictObject({
    claim: words(2000),
    max_quotes: z.int().min(1).max(50).default(10),
    min_relevance: z.number().min(0).max(1).default(0.6),
    use_model: useModel,
    model_output: modelOutput,
  }),
  async run(call, { claim, max_quotes, min_relevance, use_model, model_output }) {
    const started = await call.use(startEvidenceSet, {
      claim,
      constraints: { maxQuotes: max_quotes, minRelevance: min_relevance },
      usesModel: use_model,
      output: asFile("model_output", model_output),
      requestId: randomUUID(),
    });
    return readRun(call, started);
  },
});

const attribution = operation({
  ...STARTING,
  name: "start_attribution_run",
  path: "/attribution-runs",
  summary: "Find who said what",
  description:
    "Lists the statements in an admitted article or transcript, each with its speaker, for people to review.",
  input: z.strictObject({
    source_id: sourceId,
    record_id: sourceId
      .optional()
      .describe(
        "A source with what was really said, such as a transcript, to check quotes against.",
      ),
    speakers: z
      .string()
      .max(20_000)
      .default("")
      .describe("The known speakers, one a line, as `Name, role`."),
    use_model: useModel,
    model_output: modelOutput,
  }),
  async run(call, { source_id, record_id, speakers, use_model, model_output }) {
    const started = await call.use(startAttribution, {
      sourceId: await idOf(call, source_id),
      recordId: record_id && (await idOf(call, record_id)),
      speakers,
      usesModel: use_model,
      output: asFile("model_output", model_output),
      requestId: randomUUID(),
    });
    return readRun(call, started);
  },
});

const relationships = operation({
  ...STARTING,
  name: "start_relationship_run",
  path: "/relationship-runs",
  summary: "Find relationships",
  description:
    "Finds who is related to what in the admitted sources, each with its quote, for people to review. It fetches no pages. It needs `use_model`, `candidates` or both.",
  input: z.strictObject({
    spec: words(50_000).describe("YAML or JSON, as `quotegate relations` reads it."),
    candidates: words(1_000_000)
      .optional()
      .describe(
        "What an extractor of your own found, as JSON or CSV. Its quotes and names are checked.",
      ),
    use_model: z.boolean().default(false).describe("Sends text to the server’s model."),
  }),
  async run(call, { spec, candidates, use_model }) {
    const started = await call.use(startRelations, {
      spec: readSpec(spec),
      pages: { sources: "admitted" },
      candidates: asFile("candidates", candidates),
      usesModel: use_model,
      requestId: randomUUID(),
    });
    return readRun(call, started);
  },
});

const draft = operation({
  ...STARTING,
  name: "start_draft_run",
  path: "/draft-runs",
  summary: "Have the model draft a distillate",
  description:
    "Sends an admitted source to the server’s model, and puts the draft in a batch with its quotes verified. The source must have no distillate yet. Once the run is done, `get_distillate` reads it.",
  input: z.strictObject({
    source_id: sourceId,
    objective: words(2000).describe("What the source was gathered for."),
    concepts: z.array(words(200)).max(200).default([]).describe("Terms to look out for."),
    batch_id: recordId
      .optional()
      .describe("For a source that is in no batch. Leave it out to start one."),
  }),
  async run(call, { source_id: label, batch_id: batchId, ...brief }) {
    const { id, distillateId } = await call.use(findSourceByLabel, { label });
    if (distillateId) {
      throw new Refusal(
        "conflict",
        `${label} has a distillate. Only a person can have it drafted afresh.`,
      );
    }
    const started = await call.use(startDraft, {
      ...brief,
      sourceId: id,
      batchId,
      requestId: randomUUID(),
    });
    return readRun(call, started);
  },
});

export const START_RUNS = [evidence, attribution, relationships, draft];
