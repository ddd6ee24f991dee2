// The entry of a worker thread. The build bundles it into dist/worker.
import { InputError } from "@/lib/text/input-error";
import { KeptReadings } from "./kept-readings";
import { WORK, WORK_ON_SOURCE, type DocumentsOrder, type Order, type Reply } from "./work";
import { WORK_ON_DOCUMENTS } from "./work-on-claims";

const kept = new KeptReadings({ indexed: 4_000_000, searched: 16_000_000 });

type Work = (...parameters: unknown[]) => unknown;

async function workOnDocuments(order: DocumentsOrder): Promise<Reply> {
  const { name, parameters, readingIds, readingJsons } = order;
  const atHand = kept.documentsOf(readingIds, readingJsons);
  const lacksReadings = [...new Set(readingIds)].filter((id) => !atHand.has(id));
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
  const index = kept.index(readingId, readingJson);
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
