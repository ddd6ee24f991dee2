import type { ReactNode } from "react";
import { Bar } from "@/components/ui/bar";
import { Badge, type Tone } from "@/components/ui/status";
import type { QuoteTally } from "@/lib/features/batches/quote-tally";
import type { QuoteStatus } from "@/lib/platform/generated/enums";
import { plural } from "@/lib/text/plural";

interface StatusLook {
  tone: Tone;
  label: string;
  counted: [one: string, several: string];
}

/** Absent, misplaced and uncheckable each have their own icon and words. */
export const QUOTE_STATUS: Record<QuoteStatus, StatusLook> = {
  pass: { tone: "good", label: "In the source", counted: ["passes", "pass"] },
  warning: {
    tone: "warn",
    label: "In the source, with a warning",
    counted: ["warning", "warnings"],
  },
  misplaced: {
    tone: "warn",
    label: "In the source, wrong locator",
    counted: ["misplaced", "misplaced"],
  },
  uncheckable: {
    tone: "unknown",
    label: "Cannot be checked",
    counted: ["uncheckable", "uncheckable"],
  },
  fail: { tone: "bad", label: "Fails the check", counted: ["fails", "fail"] },
  waiting: { tone: "waiting", label: "Waits for its source", counted: ["waits", "wait"] },
};

export function QuoteBadge({ status, label }: { status: QuoteStatus; label?: string }): ReactNode {
  return <Badge tone={QUOTE_STATUS[status].tone}>{label ?? QUOTE_STATUS[status].label}</Badge>;
}

function describeTally(tally: QuoteTally): string {
  const statuses = Object.keys(QUOTE_STATUS) as QuoteStatus[];
  const counts = statuses
    .filter((status) => tally[status] > 0)
    .map((status) => plural(tally[status], ...QUOTE_STATUS[status].counted));
  return counts.join(", ") || "No quotes";
}

export function TallyBar({ tally }: { tally: QuoteTally }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <Bar
        className="w-24 shrink-0"
        parts={[
          { fill: "good", count: tally.pass },
          { fill: "warn", count: tally.warning + tally.misplaced },
          { fill: "bad", count: tally.fail },
          { fill: "rest", count: tally.waiting + tally.uncheckable },
        ]}
      />
      <span className="text-muted min-w-24 text-[0.8125rem]">{describeTally(tally)}</span>
    </div>
  );
}
