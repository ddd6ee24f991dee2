import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { concession, type Dialect, firstDialect } from "./dialect";
import type { ModelSettings } from "./settings";
import type { ModelRequest, Outcome } from "./transport";

export type Wait = (milliseconds: number, signal: AbortSignal | undefined) => Promise<void>;

const waitUnlessCancelled: Wait = (milliseconds, signal) =>
  sleep(milliseconds, undefined, { signal }).catch(() => signal?.throwIfAborted());

/** Shorter ones, such as "ollama", stand in where none is needed, and are words that sources use. */
const SHORTEST_REAL_KEY = 12;

/**
 * One configured model. Keep one for as long as its settings stand: the runs that share it share its
 * cap on concurrent calls, and what it has learnt of its server. Making one sends nothing.
 */
export class Model {
  /** Without the key, so that a model can be logged. */
  readonly settings: Omit<ModelSettings, "key">;
  readonly #settings: ModelSettings;
  readonly #queue: PQueue;
  #dialect: Dialect;

  constructor(
    settings: ModelSettings,
    readonly wait: Wait = waitUnlessCancelled,
  ) {
    const { key: _key, ...shown } = settings;
    this.settings = shown;
    this.#settings = settings;
    this.#queue = new PQueue({ concurrency: settings.concurrency });
    this.#dialect = firstDialect(settings);
  }

  get dialect(): Dialect {
    return this.#dialect;
  }

  /** Runs `work` once fewer than the cap are running. `signal` only takes it out of the queue. */
  async inTurn<T>(work: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    signal?.throwIfAborted();
    // Given the signal itself, the queue would abandon work that has begun, and its record with it.
    const waiting = new AbortController();
    const leave = (): void => waiting.abort(signal?.reason);
    signal?.addEventListener("abort", leave);
    const begin = (): Promise<T> => {
      signal?.removeEventListener("abort", leave);
      return work();
    };
    return this.#queue.add(begin, { signal: waiting.signal });
  }

  async send(request: ModelRequest, dialect: Dialect, signal?: AbortSignal): Promise<Outcome> {
    const { send } = await import("./transport");
    return send(this.#settings, dialect, request, signal);
  }

  /** Whether the next request will differ in the way that the server's complaint asks for. */
  concede(sent: Dialect, complaint: string): boolean {
    const change = concession(sent, complaint, this.#settings);
    if (change === null) return false;
    // Otherwise a call beside this one has already met the same complaint, or a later one.
    if (sent === this.#dialect) this.#dialect = { ...sent, ...change };
    return true;
  }

  withoutKey(text: string): string {
    const { key = "" } = this.#settings;
    return key.length < SHORTEST_REAL_KEY ? text : text.replaceAll(key, "[key]");
  }
}
