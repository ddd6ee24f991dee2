// What a worker thread remembers of the readings that it was sent, within a budget of memory.
import { LRUCache } from "lru-cache";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import type { Document } from "@/lib/documents/document";

/** In characters of text. A quote index takes about ten bytes for each, and a searched document eight. */
export interface Budgets {
  indexed: number;
  searched: number;
}

/** What even the shortest source takes, in the same measure. */
const OVERHEAD = 1_000;

function cacheOf<Kept extends object>(
  budget: number,
  textOf: (kept: Kept) => string,
): LRUCache<string, Kept> {
  return new LRUCache({
    maxSize: budget,
    // A source larger than the budget still stays, alone, or each repair would index it again.
    sizeCalculation: (kept) => Math.min(textOf(kept).length + OVERHEAD, budget),
  });
}

/** Where words stand on a PDF's pages is most of its reading, and only the page viewer needs it. */
function parseDocument(json: Uint8Array): Document {
  const document = JSON.parse(new TextDecoder().decode(json)) as Document;
  for (const page of document.pages) delete page.lines;
  return document;
}

/** The two kinds are kept apart, so that a search of every source pushes out no index. */
export class KeptReadings {
  private readonly indexes: LRUCache<string, SourceIndex>;
  private readonly documents: LRUCache<string, Document>;

  constructor({ indexed, searched }: Budgets) {
    this.indexes = cacheOf(indexed, ({ document }) => document.text);
    this.documents = cacheOf(searched, ({ text }) => text);
  }

  /** Undefined if the reading must be sent. */
  index(readingId: string, sent?: Uint8Array): SourceIndex | undefined {
    const kept = this.indexes.get(readingId);
    if (kept) return kept;
    const document = this.find(readingId) ?? (sent && parseDocument(sent));
    if (!document) return undefined;
    const index = indexSource(document);
    this.indexes.set(readingId, index);
    return index;
  }

  /** By reading. Those that must be sent are left out. */
  documentsOf(readingIds: string[], sent: Map<string, Uint8Array>): Map<string, Document> {
    const atHand = new Map<string, Document>();
    for (const id of readingIds) {
      const json = sent.get(id);
      const document = this.find(id) ?? (json && parseDocument(json));
      if (document) atHand.set(id, document);
    }
    // Only now, since keeping one may push out another that is wanted.
    for (const [id, document] of atHand) this.documents.set(id, document);
    return atHand;
  }

  private find(readingId: string): Document | undefined {
    return this.documents.peek(readingId) ?? this.indexes.peek(readingId)?.document;
  }
}
