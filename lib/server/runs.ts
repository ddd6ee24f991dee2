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
};
