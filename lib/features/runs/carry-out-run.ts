import { z } from "zod";
import { currentModel, NO_MODEL } from "@/lib/features/models/current-model";
import { findMember } from "@/lib/features/projects/member";
import { contextFor, type ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { ModelRun, type RunOptions } from "@/lib/models/run";
import type { ModelCall } from "@/lib/models/trail";
import { database } from "@/lib/platform/database/client";
import type { Run } from "@/lib/platform/generated/client";
import type { RunningJob } from "@/lib/platform/jobs/runner";
import { isRefusal, Refusal } from "@/lib/platform/refusal";
import { isInputError } from "@/lib/text/input-error";
import type { ActiveRun, RunHandler } from "./active-run";
import { kindOf, type RunKind } from "./kinds";
import { ProgressWriter } from "./progress";
import { aboutRun } from "./run";
import { storeCall, wholeTrail } from "./trail";

const jobPayload = z.object({ runId: z.string() });

async function contextOfStarter(run: Run): Promise<ProjectContext> {
  try {
    const starter = await findMember(database(), run.projectId, { id: run.actorId });
    return contextFor(starter, kindOf(run).permission);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refusal("conflict", "Whoever started this may no longer do so. Start it afresh.");
  }
}

/** A cancelled run's last call may end after a source was purged, and hold its words. */
async function storeUnlessPurged({ id, projectId }: Run, call: ModelCall): Promise<void> {
  const since = { source: { projectId }, createdAt: { gte: new Date(call.startedAt) } };
  if ((await database().sourcePurge.count({ where: since })) > 0) return;
  await storeCall(database(), id, call);
}

async function modelFor(run: Run, options: RunOptions): Promise<ModelRun | null> {
  if (run.modelName === null) return null;
  const model = await currentModel(database());
  if (model === null) throw new Refusal("conflict", NO_MODEL);
  if (model.settings.model !== run.modelName) {
    const change = `The model has changed from ${run.modelName} to ${model.settings.model}.`;
    throw new Refusal("conflict", `${change} Resume the run to use the new one.`);
  }
  return new ModelRun(model, {
    ...options,
    earlierCalls: await wholeTrail(database(), run.id),
    onCall: (call) => storeUnlessPurged(run, call),
  });
}

async function finish(
  write: MemberWrite,
  run: Run,
  store: Parameters<ActiveRun["finish"]>[0],
): Promise<void> {
  const { tx } = write;
  const { count } = await tx.run.updateMany({
    where: { id: run.id, jobId: run.jobId, job: { status: "running" }, finishedAt: null },
    data: { finishedAt: new Date() },
  });
  if (count === 0) return;

  const { result = null, ...outcome } = await store(write);
  await tx.run.updateMany({
    where: { id: run.id },
    data: { outcome: JSON.stringify(outcome), result: JSON.stringify(result) },
  });
  const calls = await tx.runCall.count({ where: { runId: run.id } });
  const { facts, place } = aboutRun(run);
  const payload = { ...facts, summary: outcome.summary, calls };
  await write.recordAsServer({ type: "run.finished", payload, ...place });
}

/** The job behind every run. */
export async function carryOutRun(
  job: RunningJob,
  handlers: Record<RunKind, RunHandler>,
): Promise<void> {
  const where = { id: jobPayload.parse(job.payload).runId, jobId: job.id };
  const run = await database().run.findFirst({ where: { ...where, finishedAt: null } });
  if (!run) return;

  const progress = new ProgressWriter(where);
  try {
    const context = await contextOfStarter(run);
    await handlers[run.kind as RunKind]({
      ...context,
      id: run.id,
      input: JSON.parse(run.input),
      model: await modelFor(run, { signal: job.cancel, onProgress: progress.report }),
      signal: job.cancel,
      report: progress.report,
      finish: (store) => context.write((write) => finish(write, run, store)),
    });
  } catch (error) {
    // Only a fault of ours is worth trying again by itself. These wait for a person.
    if (job.cancel.aborted || !(isInputError(error) || isRefusal(error))) throw error;
    await database().run.updateMany({ where, data: { stoppedBecause: error.message } });
  } finally {
    await progress.flush();
  }
}
