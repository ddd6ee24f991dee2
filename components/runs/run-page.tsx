import type { ReactNode } from "react";
import { SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import { kindOf } from "@/lib/features/runs/kinds";
import type { RunView } from "@/lib/features/runs/read-runs";
import type { TrailTotals } from "@/lib/features/runs/trail";
import { plural } from "@/lib/text/plural";
import { RunBadge } from "./run-badge";
import { RunStatus } from "./run-status";

export interface RunPageProps {
  run: RunView;
  paths: ProjectPaths;
  actions?: ReactNode;
  /** Cards to go above the model's. */
  side?: ReactNode;
  /** What the run found, for the kinds that show it here. */
  children?: ReactNode;
}

export function describeTotals({ calls, inputTokens, outputTokens }: TrailTotals): string {
  const tokens = inputTokens + outputTokens;
  return `${plural(calls, "call")}${tokens > 0 ? `, ${plural(tokens, "token")}` : ""}`;
}

export function RunPage({ run, paths, actions, side, children }: RunPageProps): ReactNode {
  const summary = (
    <>
      {kindOf(run).name} · run {run.number} · started by <bdi>{run.startedBy}</bdi>{" "}
      <Time at={run.startedAt} />
    </>
  );
  const model = run.modelName !== null && (
    <SideCard title="The model">
      <p className="font-medium">{run.modelName}</p>
      <p className="text-muted">{describeTotals(run.trail)}</p>
      {run.isTrailHidden ? (
        <p className="mt-2">Its answers are hidden until a recheck that you could take is done.</p>
      ) : (
        <Link href={paths.runTrail(run.id)} className="link mt-2 inline-block">
          Read what was asked and answered
        </Link>
      )}
    </SideCard>
  );
  return (
    <Page
      title={run.title}
      trail={[{ label: "Research", href: paths.research }]}
      badge={<RunBadge state={run.state} />}
      summary={summary}
      actions={actions}
      side={
        (side ?? model) && (
          <>
            {side}
            {model}
          </>
        )
      }
    >
      {!(run.state === "done" && children) && <RunStatus run={run} />}
      {children}
    </Page>
  );
}
