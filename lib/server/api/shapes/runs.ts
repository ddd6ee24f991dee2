import { z } from "zod";
import { pathsOf } from "@/lib/features/projects/paths";
import { getRun } from "@/lib/features/runs/read-runs";
import type { RunRow } from "@/lib/features/runs/run";
import type { Call } from "../operation";
import { pageUrl, time } from "./common";
import { named } from "./named";

export const run = named(
  "Run",
  z.object({
    id: z.string(),
    number: z.int(),
    kind: z.string().describe("Such as `evidence`, `attribution`, `relations` or `draft`."),
    title: z.string(),
    url: pageUrl,
    state: z.enum(["waiting", "running", "done", "stopped", "cancelled", "purged"]),
    started_by: z.string(),
    started_at: time,
    model: z.string().nullable().describe("The model that it sends text to, if any."),
    progress: z.object({ step: z.string(), done: z.int(), total: z.int() }),
    summary: z.string().nullable().describe("What it came to, once it is done."),
    stopped_because: z.string().nullable(),
  }),
);

type Run = z.output<typeof run>;

export function presentRun({ urlOf, bearer }: Call, row: RunRow): Run {
  const { id, number, kind, title, state, progress } = row;
  return {
    id,
    number,
    kind,
    title,
    state,
    progress,
    url: urlOf(pathsOf(bearer.member.projectId).run(id)),
    started_by: row.startedBy,
    started_at: row.startedAt,
    model: row.modelName,
    summary: row.outcome?.summary ?? null,
    stopped_because: row.stoppedBecause,
  };
}

export async function readRun(call: Call, { runId }: { runId: string }): Promise<Run> {
  return presentRun(call, await call.use(getRun, { runId }));
}
