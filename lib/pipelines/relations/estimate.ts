import { plural } from "@/lib/text/plural";
import type { Spec } from "./spec";

/** The method's authors had 6,428 candidates from 3,284 pages. */
const CANDIDATES_A_PAGE = 2;
/** With step 4 they found a little over twice as many relationships as without. */
const SHARE_NEEDING_STEP_4 = 0.5;

export interface Workload {
  /** A long page counts once for each of its parts. */
  pages: number;
  /** An outside extractor's. With them, the pages get no calls of their own. */
  candidates?: number;
  /** The most searches and reads that a model may choose in collecting the pages. */
  searchSteps?: number;
}

export interface Estimate {
  searchSteps: number;
  extraction: number;
  candidates: number;
  referents: number;
  votes: number;
  calls: number;
  /** The calls that one run may make. */
  budget: number;
  /** How often the run would stop at its budget, to be resumed. */
  stops: number;
}

/** Repairs add to it, and candidates that are rejected early take from it. */
export function estimateCalls(
  spec: Pick<Spec, "votes" | "resolveReferents">,
  workload: Workload,
  budget: number,
): Estimate {
  const { pages, searchSteps = 0, candidates = pages * CANDIDATES_A_PAGE } = workload;
  const extraction = workload.candidates === undefined ? pages : 0;
  const oneSided = Math.floor(candidates * SHARE_NEEDING_STEP_4);
  const referents = spec.resolveReferents ? oneSided : 0;
  const votes = (candidates - oneSided + referents) * spec.votes;
  const calls = searchSteps + extraction + referents + votes;
  const stops = Math.max(0, Math.ceil(calls / budget) - 1);
  return { searchSteps, extraction, candidates, referents, votes, calls, budget, stops };
}

export function describeEstimate(estimate: Estimate): string {
  const { searchSteps, extraction, candidates, referents, votes, calls, budget, stops } = estimate;
  const uses = [
    searchSteps > 0 && `${searchSteps} to steer the search`,
    extraction > 0 && `${extraction.toLocaleString("en")} to read the pages`,
    referents > 0 && `${referents.toLocaleString("en")} to reread a page`,
    `${plural(votes, "vote")} on ${extraction > 0 ? "perhaps " : ""}${plural(candidates, "candidate")}`,
  ].filter((use) => use !== false);
  const limit = `the budget of ${plural(budget, "call")}`;
  const outlook =
    stops === 0
      ? `That is within ${limit}.`
      : `That is over ${limit}, so expect the run to stop ${stops === 1 ? "once" : `${stops} times`}. Resuming it repeats no call.`;
  return `About ${plural(calls, "call")} to the model: ${new Intl.ListFormat("en-GB").format(uses)}. ${outlook}`;
}
