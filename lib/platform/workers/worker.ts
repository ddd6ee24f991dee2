// The entry of a worker thread. The build bundles it into dist/worker.
import { LRUCache } from "lru-cache";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import type { Document } from "@/lib/documents/document";
import { InputError } from "@/lib/text/input-error";
import { WORK, WORK_ON_SOURCE, type Order, type Reply } from "./work";

/** An index takes about ten bytes for each character of its text. */
const BUDGET_IN_CHARACTERS = 16 * 1024 * 1024;

const indexes = new LRUCache<string, SourceIndex>({
  max: 500,
  maxSize: BUDGET_IN_CHARACTERS,
  // A source larger than the budget still stays, alone, or each repair would index it again.
  sizeCalculation: ({ document }) => Math.min(document.text.length + 1, BUDGET_IN_CHARACTERS),
});

type Work = (...parameters: unknown[]) => unknown;

async function carryOut(order: Order): Promise<Reply> {
  if (!("readingId" in order)) {
    return { output: await (WORK[order.name] as Work)(...order.parameters) };
  }
  const { name, parameters, readingId, readingJson } = order;
  if (readingJson) {
    const document = JSON.parse(new TextDecoder().decode(readingJson)) as Document;
    indexes.set(readingId, indexSource(document));
  }
  const index = indexes.get(readingId);
  if (!index) return { lacksReading: true };
  return { output: (WORK_ON_SOURCE[name] as Work)(index, ...parameters) };
}

export default async function answer(order: Order): Promise<Reply> {
  try {
    return await carryOut(order);
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}
