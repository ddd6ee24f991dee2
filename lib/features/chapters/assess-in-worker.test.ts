import { expect, onTestFinished, test } from "vitest";
import { removeSetting } from "@/lib/models/entailment/setting";
import { config } from "@/lib/platform/config";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { standInModel } from "@/tests/support/entailment";
import { newProject } from "@/tests/support/project";
import { runCommand } from "@/tests/support/run-command";
import {
  assessInWorker,
  scorerName,
  searchInWorker,
  suggestSourcesInWorker,
} from "./assess-in-worker";

useTestDatabase();

const FERRY = "The ferry leaves the north pier hourly.";
const BRIDGE = "The bridge closes to lorries in high winds.";

/** Admits a source for each text, and returns their readings in the same order. */
async function admitted(texts: string[]): Promise<string[]> {
  const { coordinator, projectId } = await newProject();
  await coordinator.upload(Object.fromEntries(texts.map((text, at) => [`SRC-${at}.txt`, text])));
  const readingIds = [];
  for (const at of texts.keys()) {
    const where = { admittedFor: { projectId, label: `SRC-${at}` } };
    readingIds.push((await database().sourceVersion.findFirstOrThrow({ where })).readingId);
  }
  return readingIds;
}

test("claims are assessed, sources suggested and passages found by their place in the list", async () => {
  const readingIds = await admitted([FERRY, BRIDGE]);
  const bridge = { documentIndex: 1, text: BRIDGE, location: "paragraph 1" };
  const claims = ["High winds close the bridge to lorries.", "Volcanoes erupt."];

  expect(await assessInWorker(readingIds, claims)).toMatchObject([
    { passages: [bridge] },
    { passages: [], support: 0 },
  ]);
  expect(await suggestSourcesInWorker(readingIds, claims)).toMatchObject([
    [{ documentIndex: 1, passages: [bridge] }],
    [],
  ]);
  expect(await searchInWorker(readingIds, "lorry")).toMatchObject([bridge]);
});

test("a source that says it in one sentence is suggested before one that scatters its words", async () => {
  const scattered =
    "A ferry leaves litter. Swallows leave for the north. The north pier is shut. A pier bell rings hourly.";
  const readingIds = await admitted([scattered, "The ferry leaves the north pier.", BRIDGE]);
  const [suggestions = []] = await suggestSourcesInWorker(readingIds, [FERRY]);
  expect(suggestions.map(({ documentIndex }) => documentIndex)).toEqual([1, 0]);
  expect(suggestions[1]!.support).toBeGreaterThan(suggestions[0]!.support);
});

test("more readings and claims than go to a worker at once keep their places", async () => {
  const [ferry = "", bridge = ""] = await admitted([FERRY, BRIDGE]);
  const readingIds = [...Array<string>(450).fill(ferry), bridge];
  expect(await searchInWorker(readingIds, "lorries")).toMatchObject([{ documentIndex: 450 }]);
  const [forFerry, forBridge] = await suggestSourcesInWorker(readingIds, [FERRY, BRIDGE]);
  expect(forFerry?.map(({ documentIndex }) => documentIndex)).toEqual([0, 1, 2]);
  expect(forBridge).toMatchObject([
    { documentIndex: 450, support: 1, passages: [{ documentIndex: 450 }] },
  ]);

  const claims = Array.from({ length: 450 }, (_, at) => (at % 7 === 0 ? FERRY : BRIDGE));
  const assessments = await assessInWorker([ferry, bridge], claims);
  expect(assessments.map(({ passages }) => passages[0]?.text)).toEqual(claims);
});

test("with no readings, nothing is found", async () => {
  expect(await assessInWorker([], [FERRY])).toEqual([{ passages: [], support: 0, concerns: [] }]);
  expect(await suggestSourcesInWorker([], [FERRY])).toEqual([[]]);
  expect(await searchInWorker([], "ferry")).toEqual([]);
});

test("a model that is turned on is used at once, under another name", async () => {
  const readingIds = await admitted([FERRY]);
  const support = async () =>
    (await assessInWorker(readingIds, ["The ferry is never at the pier."]))[0]!.support;
  const byWords = { name: await scorerName(), support: await support() };

  onTestFinished(() => removeSetting(config().dataDir));
  await runCommand("entailment", "on", "--model", standInModel(config().dataDir));
  expect(await scorerName()).toMatch(/^stand-in [0-9a-f]{8}/);
  expect(await support()).toBeLessThan(byWords.support / 10);

  await runCommand("entailment", "off");
  expect({ name: await scorerName(), support: await support() }).toEqual(byWords);
});
