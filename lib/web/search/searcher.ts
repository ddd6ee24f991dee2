import { plural } from "@/lib/text/plural";
import { squeezeSpaces } from "@/lib/text/words";
import { isBlocked } from "../host-list";
import type { Lead } from "../journal";
import type { Visitor } from "../visitor";
import type { SearchPlan } from "./plan";
import { searchSearxng } from "./searxng";

/** After this many in a row the service is taken to be down, and is asked no more. */
const MOST_FAILURES = 3;

export interface Result extends Lead {
  query: string;
  /** Its place among that search's results, from 1. */
  rank: number;
}

/** Holds the rules of a search, whoever chooses its steps: the budget, the results and the block list. */
export class Searcher {
  readonly searches: { query: string; results: number }[] = [];
  readonly reads: { address: string; title: string; couldBeRead: boolean }[] = [];
  readonly #results = new Map<string, Result>();
  #failuresInARow = 0;

  constructor(
    readonly visitor: Visitor,
    private readonly instance: URL,
    readonly plan: SearchPlan,
  ) {}

  get searchesLeft(): number {
    return this.#failuresInARow < MOST_FAILURES ? this.plan.maxSearches - this.searches.length : 0;
  }

  get readsLeft(): number {
    return this.plan.maxReads - this.reads.length;
  }

  /** All that may still be read, in the order found. */
  get unread(): Result[] {
    const isTried = (address: string): boolean =>
      this.visitor.hasRead(address) || this.reads.some((read) => read.address === address);
    return [...this.#results.values()].filter(({ address }) => !isTried(address));
  }

  faultOfSearch(query: string): string | null {
    const plain = (words: string): string => squeezeSpaces(words).toLowerCase();
    if (this.searchesLeft <= 0) return "No searches are left.";
    if (plain(query) === "") return "The query is empty.";
    const isRepeat = this.searches.some((search) => plain(search.query) === plain(query));
    return isRepeat ? "That query has been searched already." : null;
  }

  async search(query: string, reason: string): Promise<void> {
    if (this.faultOfSearch(query) !== null) return;
    const intent = { kind: "search", target: query, reason } as const;
    const { outcome, leads } = await this.visitor.step(intent, async () => {
      const found = await searchSearxng(
        (url, options) => this.visitor.fetch(url, { obeysRobots: false }, options),
        this.instance,
        query,
      );
      const open = found.filter(({ address }) => this.#objectionTo(new URL(address)) === null);
      const blocked = found.length - open.length;
      const aside = blocked > 0 ? `, and ${blocked} more on blocked sites` : "";
      return { message: `${plural(open.length, "result")}${aside}.`, leads: open };
    });

    this.#failuresInARow = outcome === "failed" ? this.#failuresInARow + 1 : 0;
    this.searches.push({ query, results: leads.length });
    for (const [index, lead] of leads.entries()) {
      if (this.#results.has(lead.address)) continue;
      this.#results.set(lead.address, { ...lead, query, rank: index + 1 });
    }
  }

  /** It takes a result, never an address, so nothing is read that a search did not return. */
  async read({ address, title = "" }: Result, reason: string): Promise<void> {
    if (this.readsLeft <= 0 || this.visitor.hasRead(address)) return;
    const { outcome } = await this.visitor.read(new URL(address), reason, {
      obeysRobots: true,
      objectionTo: (url) => this.#objectionTo(url),
    });
    this.reads.push({ address, title, couldBeRead: outcome === "done" });
  }

  #objectionTo(url: URL): string | null {
    const isOnList = isBlocked(url, this.plan.blockedHosts);
    return isOnList ? `It leads to ${url.hostname}, which is on the block list.` : null;
  }
}
