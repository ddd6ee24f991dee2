import type { ActiveRun } from "@/lib/features/runs/active-run";
import { Refusal } from "@/lib/platform/refusal";
import { crawlSite } from "@/lib/web/crawl";
import type { Intent } from "@/lib/web/journal";
import type { SearchPlan } from "@/lib/web/search/plan";
import { searchWeb } from "@/lib/web/search/search-web";
import { Visitor } from "@/lib/web/visitor";
import { tallyOf, type CollectTally } from "./collect-log";
import { NO_SEARCH } from "./collect-options";
import { fetchedPages, onePerSource, ownPages, type CollectedPage } from "./collected-pages";
import { fetchSettings, pauseBetweenRequests } from "./fetch-settings";
import { mostFetched, type PageChoice } from "./page-choice";
import { RunJournal } from "./run-journal";

export interface CollectAim extends Partial<Pick<SearchPlan, "goal" | "queries">> {
  /** The source that a single address is to be a version of. */
  label?: string;
}

export interface Collection {
  pages: CollectedPage[];
  /** The steps behind it are in `getCollectLog`. */
  tally: CollectTally;
}

function progressOf(run: ActiveRun, total: number): (intent: Intent) => void {
  let begun = 0;
  return ({ kind }) => {
    const step = kind === "search" ? "Searching the web" : "Fetching pages";
    run.report({ step, done: Math.min(begun, total), total });
    if (kind === "page") begun += 1;
  };
}

/** What a person typed outranks what the kind of run would search for. */
function planOf(search: SearchPlan, { goal = "", queries = [] }: CollectAim): SearchPlan {
  const chosen = search.queries.length > 0 ? search.queries : queries;
  return { ...search, queries: chosen, goal: search.goal || goal || chosen.join("; ") };
}

/**
 * The first step of a run that reads pages. Call it again on each resume: what is in the run's log is
 * not fetched again. A page that fails is logged and left out, so the list may be empty.
 */
export async function collectPages(
  run: ActiveRun,
  choice: PageChoice,
  aim: CollectAim = {},
): Promise<Collection> {
  const { db, projectId, signal } = run;
  const { addresses, crawl, search } = choice;
  const { allowedHosts, searchAddress } = await fetchSettings(db);
  if (search && searchAddress === null) throw new Refusal("conflict", NO_SEARCH);

  const onStep = progressOf(run, mostFetched(choice));
  const journal = new RunJournal(run, { label: aim.label, onStep });
  const visitor = new Visitor(journal, { allowedHosts, signal, pauseMs: pauseBetweenRequests() });
  // The crawl goes first, since a page that had been read for another reason would give it no links.
  if (crawl) await crawlSite(visitor, new URL(crawl.address), crawl.maxPages);
  for (const address of addresses) {
    await visitor.read(new URL(address), "It is on the list of addresses.", { obeysRobots: false });
  }
  if (search && searchAddress !== null) {
    await searchWeb(visitor, new URL(searchAddress), planOf(search, aim), run.model);
  }

  const own = await ownPages(db, projectId, choice.sources);
  const pages = onePerSource([...own, ...(await fetchedPages(db, run.id))]);
  return { pages, tally: await tallyOf(db, run.id) };
}
