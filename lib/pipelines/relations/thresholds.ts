export interface Decided {
  confidence: number | null;
  /** What a person said. */
  isTrue: boolean;
}

export interface ThresholdRow {
  /** The fewest yes votes that would be accepted, of a full panel. */
  yesVotes: number;
  /** Of the decided cases, those that this threshold accepts, and those of them that are true. */
  accepted: number;
  correct: number;
  /** True cases that it leaves out. */
  missed: number;
  /** Null where it accepts none. */
  precision: number | null;
}

/** How each threshold would have done. A case that the panel gave no verdict on says nothing. */
export function precisionByThreshold(decided: Decided[], votes: number): ThresholdRow[] {
  const judged = decided.filter(({ confidence }) => confidence !== null);
  const trueCount = judged.filter(({ isTrue }) => isTrue).length;
  return Array.from({ length: votes }, (_, index) => {
    const yesVotes = votes - index;
    const accepted = judged.filter(({ confidence }) => (confidence ?? 0) >= yesVotes / votes);
    const correct = accepted.filter(({ isTrue }) => isTrue).length;
    return {
      yesVotes,
      accepted: accepted.length,
      correct,
      missed: trueCount - correct,
      precision: accepted.length === 0 ? null : correct / accepted.length,
    };
  });
}
