import { setTimeout as sleep } from "node:timers/promises";
import robotsParser from "robots-parser";
import { FetchError } from "./fetch-error";
import { fetchPage, type FetchOptions } from "./fetch-page";
import { ROBOT_NAME } from "./request";

const PAUSE_MS = 1000;
/** A site that asks for longer pauses would hold a run for hours, so it is left alone. */
const LONGEST_DELAY_SECONDS = 30;
/** What RFC 9309 asks a crawler to read at least. */
const ROBOTS_BYTES = 512_000;

type Robots = ReturnType<typeof robotsParser>;

export interface MannersOptions extends Omit<FetchOptions, "beforeRequest"> {
  /** The least time between two requests to one host. */
  pauseMs?: number;
  wait?: (ms: number, signal?: AbortSignal) => Promise<void>;
}

/** What one run owes the sites that it visits: a pause between requests, and their robots.txt. */
export class Manners {
  readonly #options: MannersOptions;
  readonly #robots = new Map<string, Promise<Robots>>();
  readonly #delays = new Map<string, number>();
  readonly #lastRequests = new Map<string, number>();

  constructor(options: MannersOptions) {
    this.#options = options;
  }

  async awaitTurn({ host }: URL): Promise<void> {
    const { pauseMs = PAUSE_MS, wait, signal } = this.#options;
    const pause = Math.max(pauseMs, this.#delays.get(host) ?? 0);
    const ms = (this.#lastRequests.get(host) ?? -Infinity) + pause - performance.now();
    if (ms > 0) await (wait ? wait(ms, signal) : sleep(ms, undefined, { signal }));
    this.#lastRequests.set(host, performance.now());
  }

  /** Throws a FetchError unless the site lets robots read this address. */
  async requireLeave(url: URL): Promise<void> {
    const robots = await this.#robotsOf(url);
    if (!robots.isAllowed(url.href, ROBOT_NAME)) {
      throw new FetchError("The site’s robots.txt asks programs not to read it.", { isSkip: true });
    }
    const delay = robots.getCrawlDelay(ROBOT_NAME) ?? 0;
    if (delay > LONGEST_DELAY_SECONDS) {
      const message = `The site asks programs to wait ${delay} seconds between pages, which is too slow. Add its pages by their addresses.`;
      throw new FetchError(message, { isSkip: true });
    }
    this.#delays.set(url.host, delay * 1000);
  }

  /** Those that robots.txt names. None if it cannot be read. */
  async sitemapsOf(url: URL): Promise<string[]> {
    try {
      return (await this.#robotsOf(url)).getSitemaps();
    } catch (error) {
      if (error instanceof FetchError) return [];
      throw error;
    }
  }

  #robotsOf({ origin }: URL): Promise<Robots> {
    const robots = this.#robots.get(origin) ?? this.#fetchRobots(new URL("/robots.txt", origin));
    this.#robots.set(origin, robots);
    return robots;
  }

  /** As RFC 9309 has it: a missing file allows everything, and a site in trouble nothing. */
  async #fetchRobots(url: URL): Promise<Robots> {
    const beforeRequest = (next: URL): Promise<void> => this.awaitTurn(next);
    try {
      const { bytes } = await fetchPage(url, { ...this.#options, beforeRequest });
      return robotsParser(url.href, new TextDecoder().decode(bytes.subarray(0, ROBOTS_BYTES)));
    } catch (error) {
      if (!(error instanceof FetchError) || error.status === undefined) throw error;
      if (error.status < 500 && error.status !== 429) return robotsParser(url.href, "");
      throw new FetchError(`Its robots.txt could not be read. ${error.message}`);
    }
  }
}
