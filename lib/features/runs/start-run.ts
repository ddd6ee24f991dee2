import { randomUUID } from "node:crypto";
import { describeModel, NO_MODEL } from "@/lib/features/models/current-model";
import type { MemberWrite } from "@/lib/features/projects/write";
import { isRetryOf } from "@/lib/features/tasks/retry";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { Refusal } from "@/lib/platform/refusal";
import { asOneLine } from "@/lib/text/one-line";
import type { RunKind } from "./kinds";
import { aboutRun } from "./run";

export const RUN_JOB = "run";

/** A program in a loop could otherwise queue more model calls than anyone meant to pay for. */
export const MOST_UNFINISHED_RUNS_OF_TOKEN = 10;

const LONGEST_TITLE = 200;

export interface NewRun {
  kind: RunKind;
  title: string;
  /** Anything that JSON can hold. Its handler gets it back. */
  input: unknown;
  /** Settled now, so that no text goes to a model that its starter was not told of. */
  model: "required" | "if-any" | "none";
  /** The claim, source, chapter or batch that it is started from. */
  subjectId?: string;
  requestId: string;
}

function shortened(given: string): string {
  const title = asOneLine(given);
  const characters = Array.from(title);
  if (characters.length <= LONGEST_TITLE) return title;
  return `${characters.slice(0, LONGEST_TITLE).join("")}…`;
}

async function requireRoom({ tx, actor }: MemberWrite): Promise<void> {
  if (actor.kind !== "token") return;
  const unfinished = await tx.run.count({ where: { actorId: actor.id, job: UNFINISHED } });
  if (unfinished < MOST_UNFINISHED_RUNS_OF_TOKEN) return;
  const message = `This token has ${unfinished} runs unfinished. Wait for one, or cancel one.`;
  throw new Refusal("conflict", message);
}

/** The run starts once the write commits. A request that is sent twice starts one. */
export async function startRun(write: MemberWrite, request: NewRun): Promise<{ runId: string }> {
  const { tx, projectId, actor } = write;
  const { kind, subjectId, requestId } = request;
  const input = JSON.stringify(request.input);
  const stored = await tx.run.findUnique({ where: { requestId } });
  if (stored && isRetryOf(stored, { actorId: actor.id, kind, input })) return { runId: stored.id };

  await requireRoom(write);
  const model = request.model === "none" ? null : await describeModel(tx);
  if (model === null && request.model === "required") throw new Refusal("conflict", NO_MODEL);

  const runId = randomUUID();
  const { _max: highest } = await tx.run.aggregate({
    where: { projectId },
    _max: { number: true },
  });
  const run = await tx.run.create({
    data: {
      id: runId,
      projectId,
      number: (highest.number ?? 0) + 1,
      kind,
      title: shortened(request.title),
      actorId: actor.id,
      subjectId,
      input,
      modelName: model?.name,
      jobId: await write.enqueue(RUN_JOB, { runId }, "runs"),
      requestId,
    },
    omit: { input: true },
  });
  const { facts, place } = aboutRun(run);
  await write.record({
    type: "run.started",
    payload: { ...facts, model: run.modelName },
    ...place,
  });
  return { runId };
}
