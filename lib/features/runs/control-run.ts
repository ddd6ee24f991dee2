import { z } from "zod";
import { describeModel, NO_MODEL } from "@/lib/features/models/current-model";
import type { Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { cancelJob } from "@/lib/platform/jobs/queue";
import { Refusal } from "@/lib/platform/refusal";
import { aboutRun, findRun, stateOf, type Run } from "./run";
import { RUN_JOB } from "./start-run";

export function mayControl(member: Member, run: Run): boolean {
  return may(member, "assign") || (run.actorId === member.id && may(member, "startRun"));
}

async function findControllable(
  { tx, projectId, actor }: MemberWrite,
  runId: string,
): Promise<Run> {
  const run = await findRun(tx, projectId, runId);
  if (!mayControl(actor, run)) {
    throw new Refusal("forbidden", `Only ${run.actor.name} or a coordinator may do this.`);
  }
  if (stateOf(run) === "done") throw new Refusal("conflict", "This run has already finished.");
  if (run.purgedAt) throw new Refusal("conflict", "This run was purged with its source.");
  return run;
}

export const cancelRun = projectUseCase({
  permission: "startRun",
  input: z.object({ runId: id }),
  run: (context, { runId }): Promise<void> =>
    context.write(async (write) => {
      const run = await findControllable(write, runId);
      if (!(await cancelJob(write.tx, run.jobId))) return;
      const { facts, place } = aboutRun(run);
      await write.record({ type: "run.cancelled", payload: facts, ...place });
    }),
});

/** With a fresh budget. What the trail already answers is not asked again. */
export const resumeRun = projectUseCase({
  permission: "startRun",
  input: z.object({ runId: id }),
  run: (context, { runId }): Promise<void> =>
    context.write(async (write) => {
      const run = await findControllable(write, runId);
      if (["waiting", "running"].includes(stateOf(run))) return;
      const modelName = run.modelName === null ? null : (await describeModel(write.tx))?.name;
      if (modelName === undefined) throw new Refusal("conflict", NO_MODEL);

      const jobId = await write.enqueue(RUN_JOB, { runId }, "runs");
      const data = { jobId, modelName, stoppedBecause: null };
      await write.tx.run.updateMany({ where: { id: runId }, data });
      const { facts, place } = aboutRun(run);
      await write.record({
        type: "run.resumed",
        payload: { ...facts, model: modelName },
        ...place,
      });
    }),
});
