import type { ReactNode } from "react";
import { StandingBadge } from "@/components/sources/standing-badge";
import { Link } from "@/components/ui/link";
import { Badge, type Tone } from "@/components/ui/status";
import { withQuery, type ProjectPaths } from "@/lib/features/projects/paths";
import type { StepRow } from "@/lib/features/research/collect/collect-log";
import { plural } from "@/lib/text/plural";

const OUTCOMES: Record<StepRow["outcome"], { name: string; tone: Tone }> = {
  added: { name: "New source", tone: "good" },
  newVersion: { name: "New version", tone: "good" },
  unchanged: { name: "Unchanged", tone: "open" },
  done: { name: "Note", tone: "open" },
  skipped: { name: "Left out", tone: "takenOut" },
  failed: { name: "Failed", tone: "bad" },
};

const DONE: Partial<Record<StepRow["kind"], string>> = { search: "Search", sitemap: "Sitemap" };

export function StepItem({ step, paths }: { step: StepRow; paths: ProjectPaths }): ReactNode {
  const { kind, target, reason, outcome, message, ledTo, version } = step;
  const { name, tone } = OUTCOMES[outcome];
  return (
    <li className="flex flex-wrap items-start gap-x-3.5 gap-y-1.5 px-4.5 py-3">
      <div className="w-28 shrink-0">
        <Badge tone={tone}>{outcome === "done" ? (DONE[kind] ?? name) : name}</Badge>
      </div>
      <div className="min-w-0 flex-1 basis-64 space-y-0.5 wrap-anywhere">
        {version ? (
          <>
            <Link
              href={withQuery(paths.source(version.sourceId), { version: version.number })}
              className="link font-medium"
            >
              <bdi>{version.name}</bdi>
            </Link>
            <p className="text-muted text-xs">{ledTo ?? target}</p>
          </>
        ) : (
          <p className="font-medium">
            <bdi>{kind === "search" ? `“${target}”` : target}</bdi>
          </p>
        )}
        {message && <p>{message}</p>}
        <p className="text-muted text-xs">
          <bdi>{reason}</bdi> {version && ledTo && `${target} redirected here.`}
        </p>
      </div>
      {version && (
        <div className="flex flex-wrap gap-1.5">
          {version.flags > 0 && <Badge tone="warn">{plural(version.flags, "flag")}</Badge>}
          <StandingBadge standing={version.standing} />
        </div>
      )}
    </li>
  );
}
