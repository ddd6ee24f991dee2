// Cases on the example project. The expected answers are model-labelled.
import type { Recheck } from "@/lib/pipelines/classification/recheck/recheck-quote";
import type { Suggestion } from "@/lib/pipelines/classification/suggest/suggestion";

/** By their ids in the example's claims.json, which was written with one flag of each type. */
export const FLAG_CASES: { claimId: string; expected: Suggestion["type"] }[] = [
  { claimId: "C2", expected: "factual" },
  { claimId: "C7", expected: "reasoning" },
  { claimId: "C8", expected: "contextual" },
  { claimId: "C5", expected: "true-fabrication" },
  { claimId: "C4", expected: "none" },
];

interface RecheckCase {
  sourceId: string;
  quote: string;
  findings: string[];
  expected: Recheck["verdict"];
}

/** Every one of these quotes is in its source, so only a reader can fail it. */
export const RECHECK_CASES: RecheckCase[] = [
  {
    sourceId: "GARDEN-03",
    quote: "The rent is 24 pounds a year for each plot.",
    findings: ["24 pounds per plot each year"],
    expected: "confirmed",
  },
  {
    sourceId: "GARDEN-02",
    quote: "get hot enough to kill the roots of bindweed",
    findings: [],
    expected: "failed",
  },
  {
    sourceId: "GARDEN-02",
    quote: "A heap that smells sour is too wet.",
    findings: [],
    expected: "confirmed",
  },
  {
    sourceId: "GARDEN-01",
    quote: "A bare bed took about 90 litres a week, and a mulched bed about 63.",
    findings: ["90 litres a week per mulched bed"],
    expected: "failed",
  },
  {
    sourceId: "GARDEN-01",
    quote: "Both kinds of bed gave about 11 kilograms of tomatoes each.",
    findings: ["11 kilograms of tomatoes per bed"],
    expected: "confirmed",
  },
  {
    sourceId: "GARDEN-03",
    quote: "Plot holders may use a hose on their beds",
    findings: [],
    expected: "failed",
  },
];
