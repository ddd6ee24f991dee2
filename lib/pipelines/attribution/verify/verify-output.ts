import { completeClaims, type Draft } from "@/lib/pipelines/attribution/complete-claims";
import type { AttributionResult } from "@/lib/pipelines/attribution/result";
import type { Source } from "@/lib/pipelines/attribution/source";
import type { Fault } from "@/lib/pipelines/attribution/verify/fault";
import type { Proposal } from "@/lib/pipelines/attribution/verify/proposal";
import { type Scope, scopeOf } from "@/lib/pipelines/attribution/verify/scope";
import { verifyProposal } from "@/lib/pipelines/attribution/verify/verify-proposal";

export interface Sorted {
  drafts: Draft[];
  failures: { proposal: Proposal; faults: Fault[] }[];
}

/** Parts a model's claims into those that hold and those that don't. A repeat counts once. */
export function sortProposals(scope: Scope, proposals: Proposal[]): Sorted {
  const drafts = new Map<string, Draft>();
  const failures: Sorted["failures"] = [];
  for (const proposal of proposals) {
    const verdict = verifyProposal(scope, proposal);
    if ("faults" in verdict) {
      failures.push({ proposal, faults: verdict.faults });
      continue;
    }
    const { spans, paraphrase, speaker } = verdict.draft;
    const key = JSON.stringify([spans, paraphrase, speaker]);
    if (!drafts.has(key)) drafts.set(key, { ...verdict.draft, proposedAs: proposal.id });
  }
  return { drafts: [...drafts.values()], failures };
}

/** For the output of a model that ran elsewhere, which cannot be asked again. */
export function verifyOutput(source: Source, proposals: Proposal[]): AttributionResult {
  const { drafts, failures } = sortProposals(scopeOf(source), proposals);
  return {
    method: "outside",
    claims: completeClaims(source, drafts),
    rejected: failures.map((failure) => ({ ...failure, span: null, attempts: 1 })),
    notices: [],
  };
}
