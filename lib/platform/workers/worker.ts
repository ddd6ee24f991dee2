// The entry of a worker thread. The build bundles it into dist/worker.
import { LRUCache } from "lru-cache";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import type { Document } from "@/lib/documents/document";
import { InputError } from "@/lib/text/input-error";
import { WORK, WORK_ON_SOURCE, type DocumentsOrder, type Order, type Reply } from "./work";
import { WORK_ON_DOCUMENTS } from "./work-on-claims";

/** An index takes about ten bytes for each character of its text. */
const BUDGET_IN_CHARACTERS = 4 * 1024 * 1024;

const indexes = new LRUCache<string, SourceIndex>({
  max: 500,
  maxSize: BUDGET_IN_CHARACTERS,
  // A source larger than the budget still stays, alone, or each repair would index it again.
  sizeCalculation: ({ document }) => Math.min(document.text.length + 1, BUDGET_IN_CHARACTERS),
});

/** Of stored JSON. Apart from the indexes, so that a search of every source pushes none of them out. */
const BUDGET_IN_BYTES = 128 * 1024 * 1024;

const documents = new LRUCache<string, Document>({ maxSize: BUDGET_IN_BYTES });

type Work = (...parameters: unknown[]) => unknown;

function parseDocument(json: Uint8Array): Document {
  return JSON.parse(new TextDecoder().decode(json)) as Document;
}

async function workOnDocuments(order: DocumentsOrder): Promise<Reply> {
  const { name, parameters, readingIds, readingJsons } = order;
  // Taken out first, since keeping those that were sent may push these out.
  const atHand = new Map(readingIds.map((id) => [id, documents.get(id)]));
  for (const [id, json] of readingJsons) {
    const document = atHand.get(id) ?? parseDocument(json);
    atHand.set(id, document);
    documents.set(id, document, { size: Math.min(json.length, BUDGET_IN_BYTES) });
  }
  const lacksReadings = [...atHand.keys()].filter((id) => !atHand.get(id));
  if (lacksReadings.length > 0) return { lacksReadings };
  const inOrder = readingIds.map((id) => atHand.get(id));
  return { output: await (WORK_ON_DOCUMENTS[name] as Work)(inOrder, ...parameters) };
}

async function carryOut(order: Order): Promise<Reply> {
  if ("readingIds" in order) return workOnDocuments(order);
  if (!("readingId" in order)) {
    return { output: await (WORK[order.name] as Work)(...order.parameters) };
  }
  const { name, parameters, readingId, readingJson } = order;
  if (readingJson) indexes.set(readingId, indexSource(parseDocument(readingJson)));
  const index = indexes.get(readingId);
  if (!index) return { lacksReadings: [readingId] };
  return { output: (WORK_ON_SOURCE[name] as Work)(index, ...parameters) };
}

export default async function answer(order: Order | null): Promise<Reply> {
  if (order === null) return { output: null };
  try {
    return await carryOut(order);
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}
