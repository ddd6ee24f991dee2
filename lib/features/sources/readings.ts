import { LRUCache } from "lru-cache";
import type { Document } from "@/lib/documents/document";
import { database } from "@/lib/platform/database/client";
import { readFile } from "@/lib/platform/files";
import {
  runOnSourceInWorker,
  type Running,
  type SourceWork,
  type SourceWorkOutput,
  type SourceWorkParameters,
} from "@/lib/platform/workers/run-in-worker";

/** A reading takes several times the memory of its text, so the budget is kept well below the heap. */
const BUDGET_IN_CHARACTERS = 128 * 1024 * 1024;

/** Bounds the number of small readings too, whose objects outweigh their text. */
const MOST_READINGS = 500;

type ReadingCache = LRUCache<string, Document>;

export async function storedJson(readingId: string): Promise<Uint8Array> {
  const { documentFileId } = await database().reading.findUniqueOrThrow({
    where: { id: readingId },
    select: { documentFileId: true },
  });
  return readFile(documentFileId);
}

async function readStoredReading(readingId: string): Promise<Document> {
  return JSON.parse(new TextDecoder().decode(await storedJson(readingId))) as Document;
}

/** On globalThis, because each of Next's bundles holds its own copy of this module. */
function cache(): ReadingCache {
  const shared = globalThis as { quotegateReadings?: ReadingCache };
  shared.quotegateReadings ??= new LRUCache({
    max: MOST_READINGS,
    maxSize: BUDGET_IN_CHARACTERS,
    // A reading larger than the budget still stays, alone, or each scroll would load it again.
    sizeCalculation: (document) => Math.min(document.text.length + 1, BUDGET_IN_CHARACTERS),
    fetchMethod: readStoredReading,
    // A load that is pushed out of the cache while under way must still answer its caller.
    ignoreFetchAbort: true,
  });
  return shared.quotegateReadings;
}

/** Spares the first reader of a new source the wait for it to be loaded again. */
export function rememberReading(readingId: string, document: Document): void {
  cache().set(readingId, document);
}

/** Uses the outer client, so never call it inside a transaction. The result is shared: do not change it. */
export function loadDocument(readingId: string): Promise<Document> {
  return cache().forceFetch(readingId);
}

/** Uses the outer client, so never call it inside a transaction. */
export function workOnReading<Name extends SourceWork>(
  running: Running,
  readingId: string,
  name: Name,
  ...parameters: SourceWorkParameters<Name>
): Promise<SourceWorkOutput<Name>> {
  const reading = { id: readingId, loadJson: () => storedJson(readingId) };
  return runOnSourceInWorker(running, reading, name, parameters);
}
