import { plural } from "@/lib/text/plural";
import type { Requirement } from "./gate";

export interface Tally {
  total: number;
  /** Disputed ones count as open. */
  open: number;
}

export interface ChapterFacts {
  claims: number;
  admittedSources: number;
  /** Its text is still being read, or evidence is still being found for its claims. */
  isChecking: boolean;
  /** It cites nothing, and no lead has yet seen the suggested citations. */
  awaitsCitations: boolean;
  gaps: Tally;
  /** For weak support, and those that people raised. */
  flags: Tally;
  categories: Tally;
  verdicts: Tally;
  /** The expert's questions and suggestions. */
  requests: Tally & { declined: number };
  isLayer1Closed: boolean;
}

export type ChapterRequirement = Requirement<
  "check" | "gaps" | "flags" | "manualPass" | "layer1" | "verdicts" | "requests"
>;

type Outcome = Pick<Requirement, "status" | "detail" | "left">;

function waiting(detail: string): Outcome {
  return { status: "unmet", detail, left: 0 };
}

function tallied({ total, open }: Tally, noun: [string, string?], done: string): Outcome {
  const detail = `${total - open} of ${plural(total, ...noun)} ${done}`;
  return { status: open === 0 ? "met" : "unmet", detail, left: open };
}

function checkOutcome({ claims, admittedSources, isChecking }: ChapterFacts): Outcome {
  if (admittedSources === 0) {
    return { status: "unmet", detail: "No source is admitted, so nothing can be checked", left: 1 };
  }
  if (isChecking) return waiting("Finding the evidence for each claim");
  if (claims === 0) return { status: "unmet", detail: "There is no claim to check", left: 1 };
  const detail = `${plural(claims, "claim")} against ${plural(admittedSources, "admitted source")}`;
  return { status: "met", detail, left: 0 };
}

/** Having none is never worded as being right: the checks cannot show that. */
function orNone(outcome: Outcome, { total }: Tally, detail: string): Outcome {
  return total === 0 ? { status: "met", detail, left: 0 } : outcome;
}

function gapsOutcome({ gaps, awaitsCitations }: ChapterFacts): Outcome {
  if (awaitsCitations) {
    return { status: "unmet", detail: "The chapter cites no source at all", left: 1 };
  }
  const none = "Each claim names an admitted source, which does not show that the source says it";
  return orNone(tallied(gaps, ["gap"], "decided"), gaps, none);
}

/** The guide's definition of done for Layer 1. */
export function layer1Gate(facts: ChapterFacts): ChapterRequirement[] {
  const { flags, categories } = facts;
  const check = checkOutcome(facts);
  const onceChecked = (outcome: Outcome): Outcome =>
    check.status === "met" || outcome.left > 0 ? outcome : waiting("Waits for the check");
  const flagsOutcome = orNone(tallied(flags, ["flag"], "decided"), flags, "None has been raised");
  return [
    { key: "check", title: "Every claim has been checked against the admitted sources", ...check },
    {
      key: "gaps",
      title: "Every citation gap has been looked at",
      ...onceChecked(gapsOutcome(facts)),
    },
    {
      key: "flags",
      title: "Every flag has its type and reason, and is resolved or handed on",
      ...onceChecked(flagsOutcome),
    },
    {
      key: "manualPass",
      title: "The lead has signed the manual pass, category by category",
      ...onceChecked(tallied(categories, ["category", "categories"], "signed")),
    },
  ];
}

function layer1Outcome(facts: ChapterFacts): Outcome {
  if (!facts.isLayer1Closed) return waiting("Waits for the lead");
  const unmet = layer1Gate(facts).filter(({ status }) => status === "unmet");
  if (unmet.length === 0) return { status: "met", detail: "Nothing is open there", left: 0 };
  const left = unmet.reduce((sum, requirement) => sum + requirement.left, 0);
  return { status: "unmet", detail: "It was closed, and work has opened there since", left };
}

/** What must hold before an expert is asked the seven points. */
export function signOffGate(facts: ChapterFacts): ChapterRequirement[] {
  const { verdicts, requests } = facts;
  const judged = tallied(verdicts, ["claim"], "judged");
  const dealtWith = tallied(requests, ["request"], "dealt with");
  if (requests.declined > 0) dealtWith.detail += `, ${requests.declined} of them declined`;
  return [
    { key: "layer1", title: "Layer 1 is closed", ...layer1Outcome(facts) },
    {
      key: "verdicts",
      title: "Every claim in Layer 2 has the expert’s verdict",
      ...orNone(judged, verdicts, "No claim was handed on. The chapter itself is still to be read"),
    },
    {
      key: "requests",
      title: "The lead has dealt with the expert’s questions and suggestions",
      ...orNone(dealtWith, requests, "There are none"),
    },
  ];
}
