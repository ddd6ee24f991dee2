export interface QuoteRules {
  maxWords: number;
  minFragmentWords: number;
  caseCounts: boolean;
  /** Leaves a near miss’s `diff` empty, for a caller that never shows it. */
  skipsDiff?: boolean;
}

export interface DistillateRules extends Omit<QuoteRules, "skipsDiff"> {
  /** A section whose heading holds these words is a quote bank. */
  bankHeading: string;
}

export interface Rules extends DistillateRules {
  spotChecks: number;
  /** Whole percent, so that rounding the sample up never meets a floating-point error. */
  recheckPercent: number;
  /** Whether an agent with a token may answer rechecks in place of a second person. */
  agentRechecks: boolean;
  /** Whether the server's model may do so. */
  modelRechecks: boolean;
}

export const DEFAULT_RULES: Rules = {
  maxWords: 40,
  minFragmentWords: 3,
  caseCounts: true,
  bankHeading: "Quote bank",
  spotChecks: 2,
  recheckPercent: 20,
  agentRechecks: false,
  modelRechecks: false,
};
