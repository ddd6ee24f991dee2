import { fingerprintOf } from "@/lib/text/hash";
import { plural } from "@/lib/text/plural";
import type { Failure } from "./failure";
import { ModelError } from "./model-error";
import type { Reading } from "./read-reply";
import type { ModelRun } from "./run";
import type { ModelCall, Reply } from "./trail";
import type { ModelRequest } from "./transport";

export interface Attempt<T> extends Pick<ModelCall, "prompt" | "attempt"> {
  request: ModelRequest;
  sample?: string;
  read: (reply: Reply) => Reading<T>;
}

/** With no reply, the server would not take this prompt, though it may take others. */
export type AttemptResult<T> =
  | ({ reply: Reply } & Reading<T>)
  | { reply: null; reason: "too-long" | "refused"; problems: string[] };

/** A time-out has cost minutes already, so it is tried again only once. */
const MOST_RETRIES = { passing: 4, "timed-out": 1 };
const FIRST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 120_000;

/** Doubles each time, less up to a quarter, so that calls which failed together part ways. */
function backOff(waits: number): number {
  return FIRST_WAIT_MS * 2 ** waits * (1 - Math.random() / 4);
}

async function waitOrStop(run: ModelRun, failure: Failure, waits: number): Promise<void> {
  const { kind, message, waitMs = backOff(waits) } = failure;
  if (kind !== "passing" && kind !== "timed-out") run.stop(new ModelError("rejected", message));
  if (waits >= MOST_RETRIES[kind]) {
    run.stop(new ModelError("unavailable", `${message} It was tried ${waits + 1} times.`));
  }
  if (waitMs > LONGEST_WAIT_MS) {
    const delay = plural(Math.ceil(waitMs / 60_000), "minute");
    run.stop(new ModelError("unavailable", `${message} It asks us to wait ${delay}.`));
  }
  await run.model.wait(waitMs, run.signal);
}

async function sendUntilAnswered<T>(
  run: ModelRun,
  { prompt, attempt, request, read }: Attempt<T>,
  fingerprint: string,
): Promise<AttemptResult<T>> {
  const { model } = run;
  const asked = { fingerprint, prompt, model: model.settings.model, attempt };
  let waits = 0;
  for (let retry = 0; ; retry += 1) {
    run.spendCall();
    const { dialect } = model;
    const started = new Date();
    const outcome = await model.send(request, dialect, run.signal);
    const call = {
      ...asked,
      retry,
      startedAt: started.toISOString(),
      milliseconds: Date.now() - started.getTime(),
      format: dialect.format,
      messages: request.messages,
    };
    if ("reply" in outcome) {
      const reading = read(outcome.reply);
      await run.record({ ...call, reply: outcome.reply, problems: reading.problems });
      return { reply: outcome.reply, ...reading };
    }

    const { failure } = outcome;
    const problems = [failure.message];
    await run.record({ ...call, reply: null, problems });
    run.signal?.throwIfAborted();
    if (failure.kind === "too-long" || failure.kind === "refused") {
      return { reply: null, reason: failure.kind, problems };
    }
    if (model.concede(dialect, failure.complaint ?? "")) continue;
    await waitOrStop(run, failure, waits);
    waits += 1;
  }
}

/** Gets one reply: from the earlier trail if it has one, or else from the server, with retries. */
export async function makeAttempt<T>(
  run: ModelRun,
  attempt: Attempt<T>,
): Promise<AttemptResult<T>> {
  run.signal?.throwIfAborted();
  // The reply's limit is part of it, so that raising the limit gets past a reply that was cut off.
  const { model, replyTokens } = run.model.settings;
  const { read, ...question } = attempt;
  const fingerprint = fingerprintOf({ model, replyTokens, ...question });

  const reply = run.reuseReply(fingerprint);
  if (reply !== undefined) return { reply, ...read(reply) };
  // The turn is kept through each wait, which spares a server that has asked for less.
  return run.model.inTurn(() => sendUntilAnswered(run, attempt, fingerprint), run.signal);
}
