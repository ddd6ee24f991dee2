import path from "node:path";
import { config } from "@/lib/platform/config";
import { InputError } from "@/lib/text/input-error";
import { CappedWorker, type Caps } from "./capped-worker";
import type { Order, Reply, WORK, WORK_ON_SOURCE } from "./work";
import type { WORK_ON_DOCUMENTS } from "./work-on-claims";

/** Two threads, so that a reviewer's repair never waits behind a long upload. */
const LANES = {
  reviewer: { seconds: 120, megabytes: 3072 },
  job: { seconds: 300, megabytes: 3072 },
} satisfies Record<string, Caps>;

export interface Running {
  lane: keyof typeof LANES;
  cancel?: AbortSignal;
}

export const FOR_REVIEWER: Running = { lane: "reviewer" };
export const FOR_JOB: Running = { lane: "job" };

/** On globalThis, because each of Next's bundles holds its own copy of this module. */
function workerOf(lane: Running["lane"]): CappedWorker {
  const shared = globalThis as { quotegateWorkers?: Partial<Record<typeof lane, CappedWorker>> };
  shared.quotegateWorkers ??= {};
  shared.quotegateWorkers[lane] ??= new CappedWorker(
    path.join(/* turbopackIgnore: true */ config().appRoot, "dist", "worker", "worker.js"),
    LANES[lane],
  );
  return shared.quotegateWorkers[lane];
}

async function ask({ lane, cancel }: Running, order: Order): Promise<Reply> {
  const worker = workerOf(lane);
  // A thread that is stopped inside the model's native code takes the whole server with it.
  const isNative = order.name === "judgeEntailment";
  return (await (isNative ? worker.askUninterrupted(order) : worker.ask(order, cancel))) as Reply;
}

/** A thread takes a third of a second to start, which can pass while its work is still on the way. */
export function wakeWorker({ lane }: Running): void {
  workerOf(lane).wake();
}

function outputOf(reply: Reply): unknown {
  if ("inputError" in reply) throw new InputError(reply.inputError);
  if ("lacksReadings" in reply) throw new Error("A worker lost the reading that it was just sent.");
  return reply.output;
}

export async function runInWorker<Name extends keyof typeof WORK>(
  running: Running,
  name: Name,
  ...parameters: Parameters<(typeof WORK)[Name]>
): Promise<Awaited<ReturnType<(typeof WORK)[Name]>>> {
  return outputOf(await ask(running, { name, parameters })) as never;
}

type AfterFirst<List> = List extends [unknown, ...infer Rest] ? Rest : never;

export type SourceWork = keyof typeof WORK_ON_SOURCE;
export type SourceWorkOutput<Name extends SourceWork> = ReturnType<(typeof WORK_ON_SOURCE)[Name]>;
export type SourceWorkParameters<Name extends SourceWork> = AfterFirst<
  Parameters<(typeof WORK_ON_SOURCE)[Name]>
>;

export async function runOnSourceInWorker<Name extends SourceWork>(
  running: Running,
  reading: { id: string; loadJson: () => Promise<Uint8Array> },
  name: Name,
  parameters: SourceWorkParameters<Name>,
): Promise<SourceWorkOutput<Name>> {
  const order = { name, parameters, readingId: reading.id };
  let reply = await ask(running, order);
  if ("lacksReadings" in reply) {
    reply = await ask(running, { ...order, readingJson: await reading.loadJson() });
  }
  return outputOf(reply) as never;
}

type DocumentsWork = typeof WORK_ON_DOCUMENTS;

export interface Readings {
  ids: string[];
  loadJson: (readingId: string) => Promise<Uint8Array>;
}

export async function runOnDocumentsInWorker<Name extends keyof DocumentsWork>(
  running: Running,
  readings: Readings,
  name: Name,
  ...parameters: AfterFirst<Parameters<DocumentsWork[Name]>>
): Promise<Awaited<ReturnType<DocumentsWork[Name]>>> {
  const readingJsons = new Map<string, Uint8Array>();
  const order = { name, parameters, readingIds: readings.ids, readingJsons };
  let reply = await ask(running, order);
  // Other work may push more out meanwhile. This ends, because what was sent is always sent again.
  while ("lacksReadings" in reply) {
    for (const id of reply.lacksReadings) readingJsons.set(id, await readings.loadJson(id));
    reply = await ask(running, order);
  }
  return outputOf(reply) as never;
}
