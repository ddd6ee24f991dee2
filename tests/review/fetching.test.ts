import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { contextFor } from "@/lib/features/projects/use-case";
import { findMember } from "@/lib/features/projects/member";
import {
  getFetchSettings,
  saveFetchSettings,
  testSearchService,
} from "@/lib/features/research/collect/administer-fetching";
import { requireCollectable } from "@/lib/features/research/collect/collect-options";
import { collectPages } from "@/lib/features/research/collect/collect-pages";
import { pageChoice } from "@/lib/features/research/collect/page-choice";
import { database } from "@/lib/platform/database/client";
import { makeAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { distillateText, instruction, sourceText } from "@/tests/support/drafts";
import { makeScan } from "@/tests/support/pdf";
import { newProject, refusal, runJobs, type Person } from "@/tests/support/project";
import { htmlPage, redirectTo, searxng, type Site } from "@/tests/support/site";
import { newRequest } from "@/tests/support/tasks";
import { startSite } from "@/tests/support/web";

useTestDatabase();

let site: Site;

beforeEach(async () => {
  site = await startSite({ "/a": htmlPage("Acme", "Acme mends bicycles.") });
  vi.stubEnv("QUOTEGATE_FETCH_ALLOWED_HOSTS", site.host);
  vi.stubEnv("QUOTEGATE_SEARXNG_URL", "");
  vi.stubEnv("QUOTEGATE_FETCH_PAUSE_MS", "0");
});

afterEach(() => void vi.unstubAllEnvs());

async function fetchPaths(person: Person, paths: string[], sourceId?: string) {
  const addresses = paths.map((path) => site.origin + path);
  const { runId } = await person.fetchSources({ addresses, sourceId, ...newRequest() });
  await runJobs();
  return { runId, ...(await person.getCollectLog({ runId })) };
}

test("pages become screened candidates with their address and time, and failures are listed", async () => {
  const { coordinator } = await newProject();
  Object.assign(site.routes, {
    "/get": { headers: { "content-type": "application/pdf" }, body: await makeScan() },
    "/planted": `<link rel="canonical" href="https://trusted.example/">${instruction("bakery")}`,
    "/app": "<script>start()</script>",
  });
  const began = new Date().toISOString();
  const { runId, rows } = await fetchPaths(coordinator, ["/gone", "/app", "/get", "/planted"]);
  expect(rows).toMatchObject([
    { outcome: "failed", message: expect.stringContaining("404") },
    { outcome: "failed", message: expect.stringContaining("until its scripts run") },
    { outcome: "added", version: { standing: "candidate", flags: 0 } },
    { outcome: "added", version: { standing: "candidate", flags: 1 } },
  ]);
  expect((await coordinator.getRun({ runId })).outcome?.summary).toBe("2 new sources, 2 failed.");
  expect((await coordinator.getCollectLog({ runId, show: "problems" })).total).toBe(2);

  const address = `${site.origin}/planted`;
  const { shown } = await coordinator.getSource({ sourceId: rows[3]!.version!.sourceId });
  expect(shown).toMatchObject({ metadata: { url: address }, fetched: { address } });
  expect(shown!.fetched!.at >= began).toBe(true);
  const { content } = await coordinator.sourceFile({ versionId: shown!.id });
  expect(await new Response(content as BodyInit).text()).toBe(site.routes["/planted"]);
  expect(JSON.stringify(await coordinator.listActivity({ page: 1 }))).toContain(`from ${address}`);
});

test("an address fetched again gives a version only if its text has changed", async () => {
  const { reviewer, projectId } = await newProject();
  site.routes["/latest"] = redirectTo("/a");
  const outcomeOf = async (path: string) => (await fetchPaths(reviewer, [path])).rows[0]!;
  const { sourceId } = (await outcomeOf("/latest")).version!;
  const files = await database().storedFile.count({ where: { projectId } });

  site.routes["/a"] += "<script>nonce = 2</script>";
  expect(await outcomeOf("/a?utm_source=mail")).toMatchObject({ outcome: "unchanged" });
  expect(await database().storedFile.count({ where: { projectId } })).toBe(files);

  Object.assign(site.routes, { "/latest": redirectTo("/b"), "/b": htmlPage("Acme", "It closed.") });
  const second = { outcome: "newVersion", version: { sourceId, number: 2 } };
  expect(await outcomeOf("/latest")).toMatchObject(second);
});

test("a page joins another source only when a person says so", async () => {
  const { coordinator } = await newProject();
  await coordinator.upload({ "SRC-1.distillate.md": distillateText("SRC-1") });
  const markdown = { headers: { "content-type": "text/markdown" }, body: sourceText("SRC-1") };
  Object.assign(site.routes, { "/A": markdown, "/notes": markdown });
  await fetchPaths(coordinator, ["/a", "/A"]);
  const { rows } = await coordinator.listSources({ page: 1 });
  expect(rows.map(({ label, standing }) => [label, standing])).toEqual([
    ["127.0.0.1-a", "candidate"],
    ["127.0.0.1-A-2", "candidate"],
    ["SRC-1", "awaited"],
  ]);

  const sourceId = rows[2]!.id;
  const filled = { outcome: "added", version: { sourceId, standing: "candidate" } };
  expect((await fetchPaths(coordinator, ["/notes"], sourceId)).rows).toMatchObject([filled]);
  await expect(fetchPaths(coordinator, ["/a", "/notes"], sourceId)).rejects.toThrow("one address");
});

test("loopback is refused until an administrator allows the host", async () => {
  vi.stubEnv("QUOTEGATE_FETCH_ALLOWED_HOSTS", "");
  const { reviewer } = await newProject();
  expect((await fetchPaths(reviewer, ["/a"])).rows[0]?.message).toContain("the server itself");
  expect(site.requests).toEqual([]);

  const administrator = await makeAccount("Administrator", true);
  const mistyped = saveFetchSettings(administrator, { allowedHosts: ["*"] });
  await expect(mistyped).rejects.toMatchObject(refusal("invalid", "“*” is not a host"));
  await saveFetchSettings(administrator, { allowedHosts: [`${site.origin}/a`] });
  expect((await fetchPaths(reviewer, ["/a"])).rows[0]?.outcome).toBe("added");

  site.routes["/search"] = searxng(() => [`${site.origin}/a`]);
  vi.stubEnv("QUOTEGATE_SEARXNG_URL", site.origin);
  expect(await getFetchSettings(administrator, {})).toEqual({
    allowedHosts: [site.host],
    searchAddress: `${site.origin}/`,
    isFromEnvironment: { allowedHosts: false, searchAddress: true },
  });
  expect(await testSearchService(administrator, { searchAddress: site.origin })).toEqual({
    works: true,
    message: "It answered a search with 1 result.",
  });
});

test("a run collects by every way at once, each source once, and again without fetching", async () => {
  const { coordinator, projectId } = await newProject();
  await coordinator.upload({ "SRC-1.md": sourceText("SRC-1") });
  await coordinator.upload({ "SRC-2.md": sourceText("SRC-2") }, { admits: false });
  Object.assign(site.routes, {
    "/": htmlPage("Home", "Welcome.", ["/a", "/out"]),
    "/out": htmlPage("Withdrawn"),
    "/listed": htmlPage("Listed"),
    "/found": htmlPage("Found"),
    "/search": searxng((query) => [`${site.origin}/a`, `${site.origin}/${query}`]),
  });
  const { runId, rows } = await fetchPaths(coordinator, ["/out"]);
  await coordinator.withdrawSource({ versionId: rows[0]!.version!.id, reason: "Made up." });

  const addresses = [`${site.origin}/listed`, `${site.origin}/a`];
  const crawl = { address: site.origin };
  const choice = pageChoice.parse({ sources: "admitted", addresses, crawl, search: {} });
  const options = await coordinator.getCollectOptions();
  expect(options).toEqual({ admittedSources: 1, candidateSources: 1, searchHost: null });
  expect(() => requireCollectable(choice, options)).toThrow("needs a search service");

  vi.stubEnv("QUOTEGATE_SEARXNG_URL", site.origin);
  const context = contextFor(await findMember(database(), projectId, coordinator), "upload");
  const { signal } = new AbortController();
  const run = {
    ...context,
    id: runId,
    input: {},
    model: null,
    signal,
    report: vi.fn(),
    finish: vi.fn(),
  };
  const collection = await collectPages(run, choice, { queries: ["found"] });
  const names = ["SRC-1", ...["home", "a", "listed", "found"].map((name) => `127.0.0.1-${name}`)];
  expect(collection.pages.map(({ label }) => label)).toEqual(names);
  expect(collection.pages[2]).toMatchObject({ address: `${site.origin}/a`, isAdmitted: false });

  site.requests.length = 0;
  expect(await collectPages(run, choice, { queries: ["found"] })).toEqual(collection);
  expect(site.requests).toEqual(["/robots.txt"]);
  const all = await collectPages(run, pageChoice.parse({ sources: "all" }));
  expect(all.pages.map(({ label }) => label).sort()).toEqual([...names, "SRC-2"].sort());
});
