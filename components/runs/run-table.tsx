import type { ReactNode } from "react";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import { kindOf } from "@/lib/features/runs/kinds";
import type { RunRow } from "@/lib/features/runs/run";
import { isUnderWay, RunBadge } from "./run-badge";

export function RunTable({ runs, paths }: { runs: RunRow[]; paths: ProjectPaths }): ReactNode {
  return (
    <>
      <Table label="Runs" columns={["Run", "Status", "Result", "Started"]}>
        {runs.map((run) => (
          <tr key={run.id}>
            <td className="min-w-56">
              <Link href={paths.run(run.id)} className="line-clamp-2 font-semibold hover:underline">
                {run.number}. <bdi>{run.title}</bdi>
              </Link>
              <p className="text-muted text-xs">
                {kindOf(run).name}
                {run.modelName !== null && ` · ${run.modelName}`}
              </p>
            </td>
            <td>
              <RunBadge state={run.state} />
            </td>
            <td className="min-w-48">{run.outcome?.summary ?? run.stoppedBecause}</td>
            <td className="text-muted text-xs whitespace-nowrap">
              <p dir="auto">{run.startedBy}</p>
              <Time at={run.startedAt} />
            </td>
          </tr>
        ))}
      </Table>
      {runs.some(isUnderWay) && <AutoRefresh />}
    </>
  );
}
