import { expect, test } from "vitest";
import type { ModelRun } from "@/lib/models/run";
import { scriptedModel, type Turn } from "@/tests/support/scripted-model";
import { htmlPage, redirectTo, searxng, type Route } from "@/tests/support/site";
import { MemoryJournal, startSite, visitorOf } from "@/tests/support/web";
import { SEARCH_BUDGET, type SearchPlan } from "./plan";
import { searchWeb } from "./search-web";

/** A search for "a" finds /a1, /a2 and /a3, unless `found` says otherwise. */
async function startWeb(found: Record<string, string[]> = {}) {
  const site = await startSite(new Proxy<Record<string, Route>>({}, { get: pageAt }));
  const engine = await startSite();
  const at = (path: string): string =>
    new URL(path.replace("PORT", `${site.port}`), site.origin).href;
  engine.routes["/searx/search"] = searxng((query) =>
    (found[query] ?? [1, 2, 3].map((rank) => `/${query}${rank}`)).map(at),
  );
  const journal = new MemoryJournal();
  const search = (plan: Partial<SearchPlan>, model: ModelRun | null = null): Promise<void> => {
    const whole = { goal: "who", queries: [], blockedHosts: [], ...SEARCH_BUDGET, ...plan };
    return searchWeb(visitorOf(site, journal), new URL(`${engine.origin}/searx/`), whole, model);
  };
  return { site, engine, journal, search, at };
}

function pageAt(routes: Record<string, Route>, path: string): Route {
  return routes[path] ?? htmlPage(path);
}

const step = (action: string, fields: object = {}): Turn => ({
  json: { reason: `To ${action}.`, action, query: null, result: null, ...fields },
});

test("with no model, the best results of every query are read, within both budgets", async () => {
  const { engine, journal, search } = await startWeb();
  await search({ queries: ["a", "A ", "b", "c"], maxSearches: 2, maxReads: 3 });
  expect(engine.requests).toEqual(
    ["a", "b"].map((query) => `/searx/search?q=${query}&format=json`),
  );
  expect(journal.paths()).toEqual(["/a1", "/b1", "/a2"]);
  expect(journal.steps.at(-1)?.reason).toBe("It is result 2 for “a”.");
});

test("a blocked site is neither offered nor reached through a redirect", async () => {
  const { site, journal, search, at } = await startWeb({
    who: ["//www.jobs.test:PORT/advert", "/hop", "/fine"],
  });
  site.routes["/hop"] = redirectTo(at("//jobs.test:PORT/advert"));
  await search({ blockedHosts: ["jobs.test"] });
  expect(journal.steps.map(({ message }) => message)).toEqual([
    "2 results, and 1 more on blocked sites.",
    "It leads to jobs.test, which is on the block list.",
    "",
  ]);
  expect(site.requests).not.toContain("/advert");
});

test("the search service's host is allowed for searching, and not as a result", async () => {
  const { engine, journal, search } = await startWeb();
  engine.routes["/searx/search"] = searxng(() => [`${engine.origin}/config`]);
  await search({});
  expect(journal.steps.at(-1)?.message).toContain("leads to the server itself");
  expect(engine.requests).toHaveLength(1);
});

test.each<[Route, string]>([
  [{ status: 403 }, "add json to search.formats"],
  [{ status: 502 }, "The search service gave no answer"],
  ["<p>Welcome</p>", "is not SearXNG"],
  ['{"results":[],"unresponsive_engines":[["a","timeout"]]}', "engines did not answer"],
])(
  "a service that fails is given up after three tries, with its cause (%#)",
  async (route, cause) => {
    const { engine, journal, search } = await startWeb();
    engine.routes["/searx/search"] = route;
    await search({ queries: ["a", "b", "c", "d"] });
    const failure = { outcome: "failed", message: expect.stringContaining(cause) };
    expect(journal.steps).toMatchObject([failure, failure, failure]);
  },
);

test("a model chooses each step with a reason, and reads only what a search returned", async () => {
  const { journal, search, at } = await startWeb();
  const scripted = await scriptedModel([
    step("search", { query: "a" }),
    step("read", { result: 9, query: at("/invented") }),
    step("read", { result: 2 }),
    step("search", { query: "a" }),
    step("finish"),
  ]);
  await search({}, scripted.startRun());
  expect(journal.steps).toMatchObject([
    { kind: "search", target: "a", reason: "To search." },
    { kind: "page", target: at("/a2"), reason: "To read." },
    { kind: "note", message: "To finish." },
  ]);
  expect(scripted.trail.flatMap(({ problems }) => problems)).toEqual([
    '"result" must be from 1 to 3.',
    "That query has been searched already.",
  ]);
});

test("a model that would go on for ever is held to 25 searches and 15 reads", async () => {
  const { engine, journal, search } = await startWeb();
  const scripted = await scriptedModel(({ messages }, index) =>
    messages.length > 2 ? step("read", { result: 1 }) : step("search", { query: `q${index}-` }),
  );
  await search({}, scripted.startRun());
  expect([engine.requests.length, journal.paths().length]).toEqual([25, 15]);
});

test("plain queries take over from a model that gives up", async () => {
  const { journal, search } = await startWeb();
  const scripted = await scriptedModel(() => ({ text: "I would rather chat." }));
  await search({ queries: ["a"], maxReads: 1 }, scripted.startRun());
  expect(journal.steps.map(({ kind }) => kind)).toEqual(["note", "search", "page"]);
});

test("run again from its journal and trail, it asks nobody anything", async () => {
  const { site, engine, search } = await startWeb();
  const turns = [step("search", { query: "a" }), step("read", { result: 1 }), step("finish")];
  const scripted = await scriptedModel(turns);
  const asked = (): number[] => [site, engine, scripted].map(({ requests }) => requests.length);
  await search({}, scripted.startRun());
  const before = asked();
  await search({}, scripted.startRun({ earlierCalls: scripted.trail }));
  expect(asked()).toEqual(before);
});
