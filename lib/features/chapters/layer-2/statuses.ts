// The browser imports this too.
import type { VerdictStatus } from "@/lib/formats/review/statuses";
import type { Verdict } from "@/lib/platform/generated/enums";

interface Status {
  verdict: Verdict;
  name: string;
  meaning: string;
  needsSuggestion: boolean;
}

export const STATUSES: Record<VerdictStatus, Status> = {
  accurate: {
    verdict: "accurate",
    name: "Accurate",
    meaning: "It can stay as it is",
    needsSuggestion: false,
  },
  "needs-review": {
    verdict: "needsReview",
    name: "Needs review",
    meaning: "It must be reworded",
    needsSuggestion: true,
  },
  reject: { verdict: "toReject", name: "Reject", meaning: "It is wrong", needsSuggestion: true },
  unverifiable: {
    verdict: "unverifiable",
    name: "Unverifiable",
    meaning: "Nothing can confirm it",
    needsSuggestion: false,
  },
};

export function statusOf(verdict: Verdict | null | undefined): VerdictStatus | undefined {
  return (Object.keys(STATUSES) as VerdictStatus[]).find((status) => {
    return STATUSES[status].verdict === verdict;
  });
}
