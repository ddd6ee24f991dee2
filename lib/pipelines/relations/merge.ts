import { itemAt } from "@/lib/text/item-at";
import type { Status } from "./candidate";
import { nameKey } from "./names";
import type { Pair, Spec } from "./spec";

/** From the key of a short form to the key of the name that it stands for. */
export type LongForms = ReadonlyMap<string, string>;

export function pairKey(spec: Pick<Spec, "symmetric">, pair: Pair, longForms?: LongForms): string {
  const keys = [pair.subject, pair.object].map(nameKey).map((key) => longForms?.get(key) ?? key);
  return (spec.symmetric ? keys.toSorted() : keys).join("|");
}

export interface Evidence extends Pair {
  key: string;
  status: Status;
  confidence: number | null;
}

export interface Relationship<Item extends Evidence> extends Evidence {
  /** The other ways in which the two names were written. */
  spellings: string[];
  /** The strongest first. */
  evidence: Item[];
}

const RANK: Record<Status, number> = { accepted: 0, review: 1, rejected: 2 };

function byStrength(first: Evidence, second: Evidence): number {
  const byConfidence = (second.confidence ?? -1) - (first.confidence ?? -1);
  return RANK[first.status] - RANK[second.status] || byConfidence;
}

function toRelationship<Item extends Evidence>(items: Item[]): Relationship<Item> {
  const evidence = items.toSorted(byStrength);
  const { key, status, confidence } = itemAt(evidence, 0);
  // Of the spellings with the best standing, the fullest: a name, and not its initials.
  const { subject, object } = evidence
    .filter((item) => item.status === status)
    .reduce((fullest, item) => (lengthOf(item) > lengthOf(fullest) ? item : fullest));
  const written = new Set(evidence.flatMap((item) => [item.subject, item.object]));
  const spellings = [...written].filter((name) => name !== subject && name !== object);
  return { key, subject, object, status, confidence, spellings, evidence };
}

function lengthOf({ subject, object }: Pair): number {
  return subject.length + object.length;
}

/** A relationship stands as well as its best evidence: one page that says so is enough. */
export function mergeRelationships<Item extends Evidence>(items: Item[]): Relationship<Item>[] {
  const byKey = new Map<string, Item[]>();
  for (const item of items) byKey.set(item.key, [...(byKey.get(item.key) ?? []), item]);
  return [...byKey.values()]
    .map(toRelationship)
    .sort(
      (first, second) =>
        RANK[first.status] - RANK[second.status] ||
        first.subject.localeCompare(second.subject, "en") ||
        first.object.localeCompare(second.object, "en"),
    );
}
