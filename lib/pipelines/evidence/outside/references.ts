import { sourceKey } from "@/lib/formats/source-id";
import type { Link } from "../judgement";
import type { OutsideQuote } from "./read-output";

const DUPLICATE_NOTE = /^near.duplicate.of.(?:quote.)?(?:id.)?(.+)$/i;
const MERGED_NOTE = /^merged.from.(?:quotes.)?(.+)$/i;

export interface Reference {
  kind: Link["kind"];
  written: string;
  /** Undefined where it names nothing in the list. */
  to: OutsideQuote | undefined;
}

export function isMerged({ deduplication_note: note }: OutsideQuote): boolean {
  return MERGED_NOTE.test(note ?? "");
}

/** The method lets a note name a quote or its document, and gives quotes no ids, so models count from 1. */
function resolve(
  written: string,
  from: OutsideQuote,
  quotes: OutsideQuote[],
): OutsideQuote | undefined {
  const position = Number(/^(?:q|quote)?[ _-]?(\d+)$/i.exec(written)?.[1]);
  const hasIds = quotes.some(({ quote_id: id }) => typeof id === "string");
  return (
    quotes.find(({ quote_id: id }) => id === written) ??
    quotes.find((quote) => quote !== from && sourceKey(quote.doc_id) === sourceKey(written)) ??
    (hasIds ? undefined : quotes[position - 1])
  );
}

export function referencesOf(quote: OutsideQuote, quotes: OutsideQuote[]): Reference[] {
  const note = quote.deduplication_note?.trim() ?? "";
  const kept = quote.is_near_duplicate_of ?? DUPLICATE_NOTE.exec(note)?.[1];
  const merged = MERGED_NOTE.exec(note)?.[1]?.split(/[_ ]and[_ ]|, ?/) ?? [];
  const named = [
    ...(kept ? [{ kind: "duplicate", written: kept } as const] : []),
    ...merged.map((written) => ({ kind: "complement", written }) as const),
  ];
  return named.map((each) => ({ ...each, to: resolve(each.written, quote, quotes) }));
}
