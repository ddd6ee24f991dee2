import type { Candidate } from "./candidate";
import { type ReasonCode, REASONS, type Stage, STAGES } from "./reasons";

export const STAGE_LABELS: Record<Stage, string> = {
  quote: "Quote is on the page",
  form: "Names are of the right kind",
  referent: "Both sides are tied together",
  panel: "Judges pass every question",
  confidence: "Confident enough to accept",
};

export interface FunnelStep {
  stage: Stage;
  /** `entered` is the sum of the next three, and `kept` enter the next stage. */
  entered: number;
  kept: number;
  rejected: number;
  toPerson: number;
  reasons: { code: ReasonCode; count: number }[];
}

/** What the steps did, before any person's decision. */
export function funnelOf(candidates: Pick<Candidate, "reason">[]): FunnelStep[] {
  const codes = candidates.flatMap(({ reason }) => reason?.code ?? []);
  let kept = candidates.length;
  return STAGES.map((stage) => {
    const stopped = codes.filter((code) => REASONS[code].stage === stage);
    const rejected = stopped.filter((code) => REASONS[code].status === "rejected").length;
    const reasons = [...new Set(stopped)]
      .map((code) => ({ code, count: stopped.filter((each) => each === code).length }))
      .sort((first, second) => second.count - first.count);
    const entered = kept;
    kept -= stopped.length;
    return { stage, entered, kept, rejected, toPerson: stopped.length - rejected, reasons };
  });
}
