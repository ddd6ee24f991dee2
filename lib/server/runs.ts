import { runAttribution } from "@/lib/features/research/attribution/run-attribution";
import { runFetch } from "@/lib/features/research/collect/fetch-sources";
import { runEvidenceSet } from "@/lib/features/research/evidence/run-evidence-set";
import type { RunHandler } from "@/lib/features/runs/active-run";
import type { RunKind } from "@/lib/features/runs/kinds";

export const runHandlers: Record<RunKind, RunHandler> = {
  evidence: runEvidenceSet,
  attribution: runAttribution,
  fetch: runFetch,
};
