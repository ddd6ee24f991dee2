import type { Rules } from "@/lib/checks/rules";
import { shareOf } from "@/lib/checks/sampling/share";
import { plural } from "@/lib/text/plural";
import { isOpen, type Requirement } from "./gate";

export interface SampleFacts {
  /** Of the quotes that are still in the batch. */
  drawn: number;
  confirmed: number;
  failed: number;
  disputed: number;
}

export interface BatchFacts {
  rules: Rules;
  sources: {
    total: number;
    withoutDistillate: number;
    notAdmitted: number;
    /** Checked against a version or rules that no longer apply. */
    outOfDate: number;
  };
  distillates: { incomplete: number; waived: number };
  quotes: {
    total: number;
    longest: number;
    tooLong: number;
    unchecked: number;
    failing: number;
    uncheckable: number;
    waived: number;
    removalsOpen: number;
  };
  locators: { wrong: number; waived: number };
  warnings: { total: number; read: number };
  /** The flags on the admitted versions of its sources. */
  screening: { total: number; undecided: number; aimedAtModel: number };
  /** `failedElsewhere` counts the quotes that failed one in another batch and are unchanged. */
  spotCheck: SampleFacts & { failedElsewhere: number };
  recheck: SampleFacts & { notIndependent: number };
}

export type BatchRequirement = Requirement<
  | "distillates"
  | "length"
  | "quotes"
  | "locators"
  | "warnings"
  | "screening"
  | "spotCheck"
  | "recheck"
>;

type Outcome = Pick<Requirement, "status" | "detail" | "left">;

function met(detail: string, waived = 0): Outcome {
  if (waived === 0) return { status: "met", detail, left: 0 };
  return { status: "waived", detail: `${detail}, ${waived} waived`, left: 0 };
}

function waiting(detail: string): Outcome {
  return { status: "unmet", detail, left: 0 };
}

/** Unmet if any count is above zero, with each such count in words. */
function shortfall(counts: [count: number, one: string, several?: string][]): Outcome | null {
  const present = counts.filter(([count]) => count > 0);
  if (present.length === 0) return null;
  return {
    status: "unmet",
    detail: present.map(([count, one, several = one]) => plural(count, one, several)).join(", "),
    left: present.reduce((sum, [count]) => sum + count, 0),
  };
}

function distillates({ sources, distillates }: BatchFacts): Outcome {
  if (sources.total === 0) return waiting("The batch holds no sources");
  return (
    shortfall([
      [sources.withoutDistillate, "source has no distillate", "sources have no distillate"],
      [sources.notAdmitted, "source is not admitted", "sources are not admitted"],
      [
        distillates.incomplete - distillates.waived,
        "distillate is incomplete",
        "distillates are incomplete",
      ],
    ]) ?? met(`${sources.total - distillates.waived} of ${sources.total}`, distillates.waived)
  );
}

/** What stops any requirement about quotes from being judged. */
function withoutResults({ sources, quotes }: BatchFacts): Outcome | null {
  if (sources.outOfDate > 0) return waiting("The checks are running again after a change");
  if (quotes.total === 0) return waiting("There are no quotes to check");
  return null;
}

function withoutSources({ quotes }: BatchFacts): Outcome | null {
  if (quotes.unchecked === 0) return null;
  return waiting(
    `${plural(quotes.unchecked, "quote waits", "quotes wait")} for an admitted source`,
  );
}

function length({ quotes }: BatchFacts): Outcome {
  return (
    shortfall([[quotes.tooLong, "quote is too long", "quotes are too long"]]) ??
    met(`The longest has ${quotes.longest}`)
  );
}

function quoteCheck(facts: BatchFacts): Outcome {
  const { total, failing, uncheckable, waived, removalsOpen } = facts.quotes;
  return (
    shortfall([
      [failing, `of ${plural(total, "quote")} fails`, `of ${plural(total, "quote")} fail`],
      [uncheckable - waived, "cannot be checked"],
      [removalsOpen, "removal is to be decided", "removals are to be decided"],
    ]) ??
    withoutSources(facts) ??
    met(`${total - waived} of ${total} are in their source`, waived)
  );
}

function locators(facts: BatchFacts): Outcome {
  const { wrong, waived } = facts.locators;
  return (
    shortfall([[wrong - waived, "is wrong or unreadable", "are wrong or unreadable"]]) ??
    withoutSources(facts) ??
    met(waived > 0 ? "The rest lead to their passage" : "Each leads to its passage", waived)
  );
}

function warnings(facts: BatchFacts): Outcome {
  const { total, read } = facts.warnings;
  return (
    shortfall([[total - read, "quote may mislead", "quotes may mislead"]]) ??
    withoutSources(facts) ??
    met(total === 0 ? "There are none" : `${read} of ${total} read`)
  );
}

/** Most sources have no flags, and then the requirement would only be one more line to read. */
function screening(facts: BatchFacts): BatchRequirement[] {
  const { total, undecided, aimedAtModel } = facts.screening;
  if (total === 0) return [];
  const judged = aimedAtModel > 0 ? `, ${aimedAtModel} aimed at a model` : "";
  const outcome =
    shortfall([[undecided, "flag is undecided", "flags are undecided"]]) ??
    met(`${total} of ${total} decided`);
  const title = "Every screening flag on a source is decided";
  return [{ key: "screening", title, ...outcome, detail: outcome.detail + judged }];
}

function sample(facts: SampleFacts, needed: number, notIndependent = 0): Outcome {
  const { drawn, confirmed, failed, disputed } = facts;
  if (drawn < needed) return waiting("Drawn at random once the checks above pass");

  const progress = `${confirmed} of ${drawn} confirmed`;
  if (confirmed < drawn) {
    const trouble = shortfall([
      [failed, "failed"],
      [disputed, "disputed"],
    ]);
    const detail = trouble ? `${progress}, ${trouble.detail}` : progress;
    return { status: "unmet", detail, left: drawn - confirmed };
  }
  if (notIndependent === 0) return met(progress);
  return { status: "waived", detail: `${progress}, ${notIndependent} not independently`, left: 0 };
}

function spotChecks({ rules, quotes, spotCheck }: BatchFacts): Outcome {
  return (
    shortfall([
      [
        spotCheck.failedElsewhere,
        "quote failed in another batch",
        "quotes failed in another batch",
      ],
    ]) ?? sample(spotCheck, Math.min(rules.spotChecks, quotes.total))
  );
}

function machineChecks(facts: BatchFacts): BatchRequirement[] {
  const blocked = withoutResults(facts);
  return [
    {
      key: "distillates",
      title: "Every source has a distillate with nine filled sections",
      ...distillates(facts),
    },
    {
      key: "length",
      title: `Every quote is at most ${facts.rules.maxWords} words`,
      ...(blocked ?? length(facts)),
    },
    {
      key: "quotes",
      title: "The quote check reports no failures",
      ...(blocked ?? quoteCheck(facts)),
    },
    { key: "locators", title: "Every locator is right", ...(blocked ?? locators(facts)) },
  ];
}

/** Samples are drawn only from quotes that the machine has no quarrel with. */
export function isReadyToDraw(facts: BatchFacts): boolean {
  return isOpen(machineChecks({ ...facts, quotes: { ...facts.quotes, removalsOpen: 0 } }));
}

function recheckTitle({ agentRechecks, modelRechecks }: Rules): string {
  const allowed = ["a second person", agentRechecks && "an agent", modelRechecks && "the model"];
  return `Recheck by ${allowed.filter(Boolean).join(" or ")}`;
}

export function batchGate(facts: BatchFacts): BatchRequirement[] {
  const { rules, quotes, recheck } = facts;
  const blocked = withoutResults(facts);
  const rechecksNeeded = shareOf(quotes.total, rules.recheckPercent);
  return [
    ...machineChecks(facts),
    { key: "warnings", title: "Every warning is read", ...(blocked ?? warnings(facts)) },
    ...screening(facts),
    { key: "spotCheck", title: "Spot-check", ...(blocked ?? spotChecks(facts)) },
    {
      key: "recheck",
      title: recheckTitle(rules),
      ...(blocked ?? sample(recheck, rechecksNeeded, recheck.notIndependent)),
    },
  ];
}
