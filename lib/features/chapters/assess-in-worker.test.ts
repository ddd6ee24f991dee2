import { expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { newProject } from "@/tests/support/project";
import { assessInWorker, searchInWorker, suggestSourcesInWorker } from "./assess-in-worker";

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
