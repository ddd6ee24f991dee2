import { isInputError } from "@/lib/text/input-error";
import { FetchError } from "./fetch-error";
import { fetchPage, type FetchedPage, type FetchOptions } from "./fetch-page";
import type { Arrived, Ending, Intent, Journal, Lead } from "./journal";
import { Manners, type MannersOptions } from "./manners";
import { fileOf } from "./page-file";

export interface Visit {
  /** True where a program chose the address, false where a person gave it. */
  obeysRobots: boolean;
  /** Why this address, or one that it redirects to, is to be left. Null lets it be read. */
  objectionTo?: (url: URL) => string | null;
}

interface PageVisit extends Visit {
  leadsOf?: (page: Arrived) => Lead[];
}

const NOTHING = { message: "", address: null, leads: [] };

function endingOf(error: Error): Ending {
  const outcome = error instanceof FetchError && error.isSkip ? "skipped" : "failed";
  return { ...NOTHING, outcome, message: error.message };
}

/** Takes the steps of one collection, one at a time. A step that fails is an ending like any other. */
export class Visitor {
  readonly manners: Manners;
  readonly #journal: Journal;
  readonly #options: MannersOptions;
  /** The addresses that pages turned out to have, so that two ways to one page fetch it once. */
  readonly #read = new Set<string>();

  constructor(journal: Journal, options: MannersOptions = {}) {
    this.#journal = journal;
    this.#options = options;
    this.manners = new Manners(options);
  }

  fetch(url: URL, visit: Visit, options: FetchOptions = {}): Promise<FetchedPage> {
    const beforeRequest = async (next: URL): Promise<void> => {
      const objection = visit.objectionTo?.(next);
      if (objection) throw new FetchError(objection, { isSkip: true });
      // Anything but a web address is for the fetch itself to refuse.
      if (visit.obeysRobots && /^https?:$/.test(next.protocol)) {
        await this.manners.requireLeave(next);
      }
      await this.manners.awaitTurn(next);
    };
    return fetchPage(url, { ...this.#options, ...options, beforeRequest });
  }

  /** A step that keeps no page. */
  step(intent: Intent, work: () => Promise<Partial<Ending>>): Promise<Ending> {
    return this.#once(intent, async () => {
      const ending: Ending = { ...NOTHING, outcome: "done", ...(await work()) };
      await this.#journal.record(intent, ending);
      return ending;
    });
  }

  /** A line in the log about the collection as a whole. */
  async note(target: string, message: string): Promise<void> {
    await this.step({ kind: "note", target, reason: "" }, () => Promise.resolve({ message }));
  }

  hasRead(address: string): boolean {
    return this.#read.has(address);
  }

  async read(url: URL, reason: string, visit: PageVisit): Promise<Ending> {
    const intent: Intent = { kind: "page", target: url.href, reason };
    const objectionTo = (next: URL): string | null =>
      this.hasRead(next.href)
        ? "It leads to a page that has been read already."
        : (visit.objectionTo?.(next) ?? null);

    const ending = await this.#once(intent, async () => {
      const fetched = await this.fetch(url, { ...visit, objectionTo });
      const page = { ...fileOf(fetched), url: fetched.url, fetchedAt: fetched.fetchedAt };
      const leads = visit.leadsOf?.(page) ?? [];
      const kept: Ending = { outcome: "done", message: "", address: page.url.href, leads };
      // A page with nothing to read may still link to pages that have.
      return this.#orFailure(intent, kept, async () => {
        await this.#journal.keep(intent, kept, page);
        return kept;
      });
    });
    if (ending.address !== null) this.#read.add(ending.address);
    return ending;
  }

  async #once(intent: Intent, work: () => Promise<Ending>): Promise<Ending> {
    this.#options.signal?.throwIfAborted();
    return (await this.#journal.recall(intent)) ?? this.#orFailure(intent, NOTHING, work);
  }

  async #orFailure(
    intent: Intent,
    { address, leads }: Pick<Ending, "address" | "leads">,
    work: () => Promise<Ending>,
  ): Promise<Ending> {
    try {
      return await work();
    } catch (error) {
      // Cancelling is no fault of the page's, so it is tried again on resuming.
      this.#options.signal?.throwIfAborted();
      if (!isInputError(error)) throw error;
      const ending = { ...endingOf(error), address, leads };
      await this.#journal.record(intent, ending);
      return ending;
    }
  }
}
