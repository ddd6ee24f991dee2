import type { DistillateRules } from "@/lib/checks/rules";
import type { Document, SourceMetadata } from "@/lib/documents/document";

/** What a distillate is drafted from. */
export interface Brief {
  sourceId: string;
  document: Document;
  /** The document's own, or as people have corrected it. */
  metadata: SourceMetadata;
  /** What the source was gathered for. */
  objective: string;
  /** The source's concept list, in whatever form the step before wrote it. Null if there is none. */
  concepts: unknown;
  seedClaims: string[];
  rules: DistillateRules;
  /** The day of drafting, as YYYY-MM-DD. */
  date: string;
}

/** Seed claims are numbered from 1. */
export function isSeed(number: number, { seedClaims }: Pick<Brief, "seedClaims">): boolean {
  return seedClaims[number - 1] !== undefined;
}
