import { shown } from "@/lib/checks/meaning/warning";
import type { Concern, ConcernKind } from "@/lib/checks/support/assessment";
import type { Wording } from "@/lib/checks/support/comparison";
import type { Span } from "@/lib/text/span";

export interface Finding extends Concern {
  /** The words are in no cited source, and not merely outside the evidence. */
  isNowhere: boolean;
}

interface Verdict {
  /** Takes the claim's words, in quotation marks. */
  says: (words: string) => string;
  isSerious?: boolean;
  isNowhere?: boolean;
}

export function finding(
  kind: ConcernKind,
  { text }: Wording,
  span: Span,
  verdict: Verdict,
): Finding {
  const { says, isSerious = false, isNowhere = false } = verdict;
  return {
    kind,
    words: text.slice(...span),
    span,
    message: says(shown(text, span)),
    isSerious,
    isNowhere,
  };
}

export const ELSEWHERE: Verdict = {
  says: (words) => `The evidence lacks ${words}, though a cited source has it elsewhere.`,
};

export function nowhere(isSerious: boolean): Verdict {
  return { says: (words) => `No cited source has ${words}.`, isSerious, isNowhere: true };
}
