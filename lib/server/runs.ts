import { runDraft } from "@/lib/features/batches/drafting/run-draft";
import { runModelRecheck } from "@/lib/features/batches/model-recheck/run-model-recheck";
import { runScan } from "@/lib/features/chapters/scan/run-scan";
import { runSuggestions } from "@/lib/features/chapters/suggestions/run-suggestions";
import { runAttribution } from "@/lib/features/research/attribution/run-attribution";
import { runFetch } from "@/lib/features/research/collect/fetch-sources";
import { runEvidenceSet } from "@/lib/features/research/evidence/run-evidence-set";
import { runRelations } from "@/lib/features/research/relations/run-relations";
import type { RunHandler } from "@/lib/features/runs/active-run";
import type { RunKind } from "@/lib/features/runs/kinds";

export const runHandlers: Record<RunKind, RunHandler> = {
  relations: runRelations,
  evidence: runEvidenceSet,
  attribution: runAttribution,
  fetch: runFetch,
  draft: runDraft,
  scan: runScan,
  suggestions: runSuggestions,
  recheck: runModelRecheck,
};
