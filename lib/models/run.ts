import { plural } from "@/lib/text/plural";
import type { Model } from "./model";
import { ModelError } from "./model-error";
import type { ModelCall, Reply } from "./trail";

export interface Progress {
  /** What is being done, for a person: "Weighing passages". */
  step: string;
  done: number;
  total: number;
}

export interface RunOptions {
  /** Cancels the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told of every request, and awaited, so that a stored trail is never behind the run. */
  onCall?: (call: ModelCall) => void | Promise<void>;
  onProgress?: (progress: Progress) => void;
  /** An earlier trail. What it answers is not asked again, reported again or counted. */
  earlierCalls?: readonly ModelCall[];
}

export interface Usage {
  calls: number;
  /** Replies taken from the earlier trail. */
  reused: number;
  inputTokens: number;
  outputTokens: number;
}

/** One piece of work with a model: its budget, its trail and its cancellation. */
export class ModelRun {
  readonly usage: Usage = { calls: 0, reused: 0, inputTokens: 0, outputTokens: 0 };
  readonly signal: AbortSignal | undefined;
  readonly #options: RunOptions;
  readonly #earlierReplies = new Map<string, Reply>();
  #stoppedBy: ModelError | null = null;

  constructor(
    readonly model: Model,
    options: RunOptions = {},
  ) {
    this.signal = options.signal;
    this.#options = options;
    for (const { fingerprint, reply } of options.earlierCalls ?? []) {
      if (reply !== null) this.#earlierReplies.set(fingerprint, reply);
    }
  }

  reuseReply(fingerprint: string): Reply | undefined {
    const reply = this.#earlierReplies.get(fingerprint);
    if (reply !== undefined) this.usage.reused += 1;
    return reply;
  }

  /** Takes one call from the budget, or throws the reason that the run may make no more. */
  spendCall(): void {
    this.signal?.throwIfAborted();
    if (this.#stoppedBy !== null) throw this.#stoppedBy;
    const { maxCalls } = this.model.settings;
    if (this.usage.calls >= maxCalls) {
      const spent = `The run has used its budget of ${plural(maxCalls, "call")} to the model.`;
      this.stop(new ModelError("budget", `${spent} Raise the budget, or resume from its trail.`));
    }
    this.usage.calls += 1;
  }

  /** Calls that are under way finish and reach the trail; those that wait are never sent. */
  stop(error: ModelError): never {
    this.#stoppedBy ??= error;
    throw this.#stoppedBy;
  }

  async record(call: ModelCall): Promise<void> {
    this.usage.inputTokens += call.reply?.inputTokens ?? 0;
    this.usage.outputTokens += call.reply?.outputTokens ?? 0;
    const hide = (text: string): string => this.model.withoutKey(text);
    await this.#options.onCall?.({
      ...call,
      messages: call.messages.map(({ role, content }) => ({ role, content: hide(content) })),
      reply: call.reply && { ...call.reply, text: hide(call.reply.text) },
      problems: call.problems.map(hide),
    });
  }

  report(progress: Progress): void {
    this.#options.onProgress?.(progress);
  }
}
