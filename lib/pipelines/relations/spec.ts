// The browser imports this file too, so it takes only types from the schema.
import type { z } from "zod";
import type { specSchema } from "./spec-schema";

export const KINDS = ["organisation", "product", "person", "place", "anything"] as const;
export type Kind = (typeof KINDS)[number];

export const STRICTNESSES = ["generous", "strict"] as const;

/** Whose pages a criterion applies to. A page is the vendor's own if it is on one of `ownSites`. */
export const PAGE_SCOPES = ["all", "own", "third-party"] as const;

export const MOST_CRITERIA = 10;

export type Spec = z.output<typeof specSchema>;
export type Side = Spec["subject"];
export type Criterion = Spec["criteria"][number];

export interface Pair {
  subject: string;
  object: string;
}

export const SIDES = ["subject", "object"] as const;

export function claimOf({ relation }: Pick<Spec, "relation">, { subject, object }: Pair): string {
  return `${subject} ${relation} ${object}`;
}

/** "Who uses Ledgerly?", for a title. */
export function questionOf({ subject, relation, object }: Spec): string {
  const asker = ["organisation", "person"].includes(subject.kind) ? "Who" : "What";
  const target = object.name || (object.kind === "person" ? "whom" : "what");
  return `${subject.name || asker} ${relation} ${target}?`;
}
