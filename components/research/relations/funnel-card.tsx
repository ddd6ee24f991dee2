import type { ReactNode } from "react";
import { Bar } from "@/components/ui/bar";
import { SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { withQuery } from "@/lib/features/projects/paths";
import { STAGE_LABELS, type FunnelStep } from "@/lib/pipelines/relations/funnel";
import { REASONS } from "@/lib/pipelines/relations/reasons";

interface StepProps {
  label: string;
  kept: number;
  total: number;
  children?: ReactNode;
}

function Step({ label, kept, total, children }: StepProps): ReactNode {
  return (
    <li className="space-y-1">
      <p className="flex justify-between gap-3">
        {label} <span className="font-semibold tabular-nums">{kept.toLocaleString("en")}</span>
      </p>
      <Bar
        parts={[
          { fill: "accent", count: kept },
          { fill: "rest", count: total - kept },
        ]}
      />
      {children}
    </li>
  );
}

export function FunnelCard({ funnel, path }: { funnel: FunnelStep[]; path: string }): ReactNode {
  const total = funnel[0]?.entered ?? 0;
  return (
    <SideCard title="What each step kept">
      <ol className="space-y-3">
        <Step label="Candidates" kept={total} total={total} />
        {funnel
          .filter(({ entered }) => entered > 0)
          .map(({ stage, kept, reasons }) => (
            <Step key={stage} label={STAGE_LABELS[stage]} kept={kept} total={total}>
              {reasons.map(({ code, count }) => (
                <Link
                  key={code}
                  href={withQuery(path, { reason: code })}
                  className="link block py-1 text-xs"
                >
                  {REASONS[code].label}: {count.toLocaleString("en")}{" "}
                  {REASONS[code].status === "review" ? "to a person" : "rejected"}
                </Link>
              ))}
            </Step>
          ))}
      </ol>
      <p className="text-muted mt-3 text-xs">It counts quotes, before people’s decisions.</p>
    </SideCard>
  );
}
