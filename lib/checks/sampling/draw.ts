import { createHmac } from "node:crypto";
import type { Rules } from "@/lib/checks/rules";
import { shareOf } from "./share";

export const SAMPLE_KINDS = ["spotCheck", "recheck"] as const;

export type SampleKind = (typeof SAMPLE_KINDS)[number];
export type Samples = Record<SampleKind, string[]>;

export interface DrawFacts {
  seed: string;
  rules: Pick<Rules, "spotChecks" | "recheckPercent">;
  /** The quotes that entered each earlier round, whether or not they are still there. */
  rounds: string[][];
  /** The quotes in the batch now. */
  present: string[];
  /** Every quote drawn so far, whether or not it is still there. */
  drawn: Samples;
}

export interface Draw extends Samples {
  /** The quotes that no earlier round has seen. */
  newRound: string[];
}

function rankOf(seed: string, kind: SampleKind, quoteId: string): string {
  return createHmac("sha256", seed).update(`${kind}:${quoteId}`).digest("hex");
}

/** One sample, which can only grow. */
class Sample {
  readonly added: string[] = [];
  private readonly members: Set<string>;

  constructor(
    private readonly facts: DrawFacts,
    private readonly kind: SampleKind,
    /** The other sample's quotes, which are drawn only when no others are left. */
    private readonly avoided: ReadonlySet<string>,
  ) {
    this.members = new Set(facts.drawn[kind]);
  }

  /** Takes the next in rank from `pool` until `size` of its quotes are in the sample. */
  fill(pool: string[], size: number): void {
    const candidates = pool.filter((id) => !this.members.has(id));
    const missing = size - (pool.length - candidates.length);
    if (missing <= 0) return;

    const inOrder = candidates
      .map((id) => {
        const precedence = this.avoided.has(id) ? "1" : "0";
        return { id, order: precedence + rankOf(this.facts.seed, this.kind, id) };
      })
      .sort((first, second) => (first.order < second.order ? -1 : 1));
    for (const { id } of inOrder.slice(0, missing)) {
      this.members.add(id);
      this.added.push(id);
    }
  }
}

/** What to add to the samples. Asking again with the result included adds nothing. */
export function planDraw(facts: DrawFacts): Draw {
  const { rules, present, drawn } = facts;
  const seen = new Set(facts.rounds.flat());
  const newRound = present.filter((id) => !seen.has(id));

  const spotCheck = new Sample(facts, "spotCheck", new Set(drawn.recheck));
  spotCheck.fill(present, rules.spotChecks);

  // Each round gives its own share. One share of the total would let a few late quotes slip in
  // under the rounding, with no chance of being drawn.
  const recheck = new Sample(facts, "recheck", new Set([...drawn.spotCheck, ...spotCheck.added]));
  const isPresent = new Set(present);
  let total = 0;
  for (const round of [...facts.rounds, newRound]) {
    const size = shareOf(round.length, rules.recheckPercent);
    const stillPresent = round.filter((id) => isPresent.has(id));
    recheck.fill(stillPresent, size);
    total += size;
  }
  // A round that has run out of quotes gets its replacements from the others.
  recheck.fill(present, total);

  return { newRound, spotCheck: spotCheck.added, recheck: recheck.added };
}
