import { z } from "zod";
import { exportAttribution } from "@/lib/features/exports/export-attribution";
import { exportEvidenceSet } from "@/lib/features/exports/export-evidence-set";
import { exportRelations } from "@/lib/features/exports/export-relations";
import { cancelRun } from "@/lib/features/runs/control-run";
import type { RunKind } from "@/lib/features/runs/kinds";
import { getRun, listRuns } from "@/lib/features/runs/read-runs";
import { Refusal } from "@/lib/platform/refusal";
import { cursor, listOf, pageAt } from "../cursor";
import { operation } from "../operation";
import { recordId } from "../shapes/common";
import { named } from "../shapes/named";
import { presentRun, readRun, run } from "../shapes/runs";

const aboutRun = z.strictObject({ run_id: recordId });

/** The other kinds leave their work in a batch, a chapter or the sources. */
const RESULTS: Partial<Record<RunKind, typeof exportEvidenceSet>> = {
  evidence: exportEvidenceSet,
  attribution: exportAttribution,
  relations: exportRelations,
};

const list = operation({
  name: "list_runs",
  method: "GET",
  path: "/runs",
  permission: "read",
  effect: "none",
  summary: "List the runs",
  description: "The project’s runs, whoever started them, the newest first.",
  input: z.strictObject({ cursor }),
  output: named("RunList", listOf(run)),
  run: (call, input) =>
    pageAt(input.cursor, {
      list: "runs",
      place: z.int32(),
      read: (belowNumber) => call.use(listRuns, { page: 1, belowNumber }),
      placeOf: ({ number }) => number,
      present: (row) => presentRun(call, row),
    }),
});

const read = operation({
  name: "get_run",
  method: "GET",
  path: "/runs/{run_id}",
  permission: "read",
  effect: "none",
  summary: "Read a run",
  description: "Its state and progress. Ask again while it is `waiting` or `running`.",
  input: aboutRun,
  output: run,
  run: (call, { run_id: runId }) => readRun(call, { runId }),
});

const result = z
  .record(z.string(), z.unknown())
  .describe(
    "The JSON that the run’s page exports, in the form that the manual gives for its kind.",
  );

const readResult = operation({
  name: "get_run_result",
  method: "GET",
  path: "/runs/{run_id}/result",
  permission: "export",
  effect: "none",
  summary: "Read a run’s result",
  description: "What a finished run found, with people’s decisions and corrections so far.",
  input: aboutRun,
  output: named("RunResult", z.object({ id: z.string(), kind: z.string(), result })),
  async run({ use }, { run_id: runId }) {
    const { kind, state } = await use(getRun, { runId });
    const exportOf = RESULTS[kind];
    if (!exportOf) throw new Refusal("not-found", "A run of this kind keeps no result of its own.");
    if (state !== "done") throw new Refusal("conflict", `It has no result, since it is ${state}.`);
    const { content } = await use(exportOf, { runId, format: "json" });
    return {
      id: runId,
      kind,
      result: result.parse(await new Response(content as BodyInit).json()),
    };
  },
});

const cancel = operation({
  name: "cancel_run",
  method: "POST",
  path: "/runs/{run_id}/cancel",
  permission: "startRun",
  effect: "repeatable",
  summary: "Cancel a run",
  description: "Stops a run that this token started. A coordinator can resume it on its page.",
  input: aboutRun,
  output: run,
  async run(call, { run_id: runId }) {
    await call.use(cancelRun, { runId });
    return readRun(call, { runId });
  },
});

export const RUNS = [list, read, readResult, cancel];
