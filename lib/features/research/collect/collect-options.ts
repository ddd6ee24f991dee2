import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { SOURCES_STANDING } from "@/lib/features/sources/standing";
import type { Transaction } from "@/lib/platform/database/client";
import { Refusal } from "@/lib/platform/refusal";
import { fetchSettings } from "./fetch-settings";
import { mostFetched, type PageChoice } from "./page-choice";

export const NO_SEARCH = "A web search needs a search service. An administrator can connect one.";

/** What a form needs to know before it offers a choice of pages. */
export interface CollectOptions {
  admittedSources: number;
  /** Those with no admitted version. */
  candidateSources: number;
  /** Where queries would go. Null while no search service is connected. */
  searchHost: string | null;
}

export async function collectOptions(db: Transaction, projectId: string): Promise<CollectOptions> {
  const { admitted, candidate } = SOURCES_STANDING;
  const { searchAddress } = await fetchSettings(db);
  return {
    admittedSources: await db.source.count({ where: { projectId, ...admitted } }),
    candidateSources: await db.source.count({
      where: { projectId, admittedVersionId: null, ...candidate },
    }),
    searchHost: searchAddress === null ? null : new URL(searchAddress).host,
  };
}

export const getCollectOptions = projectUseCase({
  permission: "read",
  input: z.object({}),
  run: ({ db, projectId }): Promise<CollectOptions> => collectOptions(db, projectId),
});

/** For an estimate. A crawl or a search may find fewer. */
function mostPages(choice: PageChoice, options: CollectOptions): number {
  const { admittedSources: admitted, candidateSources: candidates } = options;
  const own = { none: 0, admitted, all: admitted + candidates };
  return own[choice.sources] + mostFetched(choice);
}

/** Call it before starting a run, so that a choice which can give nothing is refused in its form. */
export function requireCollectable(choice: PageChoice, options: CollectOptions): void {
  if (choice.search && options.searchHost === null) throw new Refusal("conflict", NO_SEARCH);
  if (mostPages(choice, options) === 0) {
    throw new Refusal("conflict", "This project has no such sources yet. Choose other pages.");
  }
}
