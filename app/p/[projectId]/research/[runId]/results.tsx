import type { ReactNode } from "react";
import { AttributionResults } from "@/components/research/attribution/attribution-results";
import { EvidenceResults } from "@/components/research/evidence/evidence-results";
import { RelationsResults } from "@/components/research/relations/relations-results";
import type { RunPageProps } from "@/components/runs/run-page";
import {
  getAttribution,
  getEvidenceSet,
  getRelations,
  getCollectLog,
} from "@/lib/features/research/use-cases";
import { DraftPage } from "@/components/drafting/draft-page";
import { ScanPage } from "@/components/drafting/scan-page";
import { SuggestionsPage } from "@/components/drafting/suggestions-page";
import { getDraft } from "@/lib/features/batches/use-cases";
import { getScan, getSuggestionsResult } from "@/lib/features/chapters/use-cases";
import type { RunKind } from "@/lib/features/runs/kinds";
import { load } from "@/lib/server/load";

type Query = Record<"projectId" | "runId", string> & Record<string, string | undefined>;

type ShowResults = (page: RunPageProps, query: Query) => Promise<ReactNode>;

/** The page of a finished run. A kind that is not here shows its summary and its link. */
export const RESULTS: Partial<Record<RunKind, ShowResults>> = {
  async relations(page, query) {
    const view = await load(getRelations, { ...query, page: query.page });
    const log = await load(getCollectLog, query);
    return <RelationsResults {...page} view={view} log={log} showsLog={query.part === "fetched"} />;
  },
  async evidence(page, query) {
    return <EvidenceResults {...page} view={await load(getEvidenceSet, query)} />;
  },
  async attribution(page, query) {
    const view = await load(getAttribution, { ...query, page: query.page });
    return <AttributionResults {...page} view={view} />;
  },
  draft: async (page, query) => <DraftPage {...page} draft={await load(getDraft, query)} />,
  scan: async (page, query) => (
    <ScanPage {...page} scan={await load(getScan, { page: 1, ...query })} />
  ),
  suggestions: async (page, query) => (
    <SuggestionsPage {...page} result={await load(getSuggestionsResult, query)} />
  ),
};
