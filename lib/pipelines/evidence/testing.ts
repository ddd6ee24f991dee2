import { readDocument } from "@/lib/documents/read-document";
import type { EvidenceSet } from "./evidence-set";
import type { EvidenceSource } from "./request";

type Written = string | { text: string; date?: string; tier?: number };

/** For tests: sources by their ids. */
export function sourcesOf(written: Record<string, Written>): Promise<EvidenceSource[]> {
  return Promise.all(
    Object.entries(written).map(async ([sourceId, source]) => {
      const { text, date, tier } = typeof source === "string" ? { text: source } : source;
      const document = await readDocument("source.md", Buffer.from(text));
      return { sourceId, document, tier, metadata: { date } };
    }),
  );
}

export function quotedIn({ entries }: EvidenceSet): string[] {
  return entries.flatMap(({ quotes }) => quotes.map(({ text }) => text));
}

export function reviewCodes({ reviewReasons }: EvidenceSet): string[] {
  return reviewReasons.map(({ code }) => code);
}
