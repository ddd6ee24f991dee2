import type { ReactNode } from "react";
import { Bar } from "@/components/ui/bar";

interface ProgressLineProps {
  label: string;
  done: number;
  total: number;
  /** The same in words. */
  children: ReactNode;
}

export function ProgressLine({ label, done, total, children }: ProgressLineProps): ReactNode {
  const percent = total === 0 ? 0 : Math.floor((done / total) * 100);
  return (
    <div className="space-y-2">
      <div role="progressbar" aria-label={label} aria-valuenow={percent}>
        <Bar
          parts={[
            { fill: "accent", count: percent },
            { fill: "rest", count: 100 - percent },
          ]}
        />
      </div>
      <p className="text-muted tabular-nums">{children}</p>
    </div>
  );
}
