"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import { useAction } from "@/components/ui/use-action";
import { withQuery } from "@/lib/features/projects/paths";
import type { SourceRow } from "@/lib/features/sources/list-sources";
import { TIER_MEANINGS } from "@/lib/features/sources/tier-names";
import { plural } from "@/lib/text/plural";
import { FlagBadges } from "./flag-badges";
import { StandingBadge } from "./standing-badge";

const IN_PLACE_OF_TITLE: Partial<Record<SourceRow["standing"], string>> = {
  awaited: "A distillate names it, and its file has not come.",
  purged: "Only its hashes are left.",
};

const COLUMNS = ["Source", "Status", "Title", "Tier", "Words", "Distillate", "Batch"];

function None(): ReactNode {
  return <span className="text-muted">None</span>;
}

function Row({ source, tickBox }: { source: SourceRow; tickBox: ReactNode }): ReactNode {
  const { paths } = useProject();
  const { id, label, title, standing, words, candidate, tier, distillateId, batch } = source;
  return (
    <tr>
      <td>
        <div className="flex items-center gap-3">
          {tickBox}
          <Link
            href={paths.source(id)}
            title={label}
            className="max-w-56 truncate font-semibold hover:underline"
          >
            <bdi>{label}</bdi>
          </Link>
        </div>
      </td>
      <td className="whitespace-nowrap">
        <StandingBadge standing={standing} />
        {standing === "admitted" && candidate && (
          <Link
            href={withQuery(paths.source(id), { version: candidate.number })}
            className="link mt-1 block py-0.5 text-xs"
          >
            Version {candidate.number} waits
            {candidate.flags.undecided > 0 && `, with ${plural(candidate.flags.undecided, "flag")}`}
          </Link>
        )}
      </td>
      <td className="w-full min-w-56">
        {IN_PLACE_OF_TITLE[standing] ? (
          <span className="text-muted">{IN_PLACE_OF_TITLE[standing]}</span>
        ) : (
          <bdi className="line-clamp-2">{title}</bdi>
        )}
        <FlagBadges
          flags={standing === "candidate" && candidate ? candidate.flags : source.flags}
        />
      </td>
      <td className="min-w-44">
        {tier === null ? (
          <None />
        ) : (
          <>
            Tier {tier} <span className="text-muted block text-xs">{TIER_MEANINGS[tier]}</span>
          </>
        )}
      </td>
      <td className="text-muted whitespace-nowrap tabular-nums">
        {source.isScan ? "No text" : words?.toLocaleString("en")}
      </td>
      <td>
        {distillateId ? (
          <Link
            href={paths.distillate(distillateId)}
            aria-label={`Read the distillate of ${label}`}
            className="link"
          >
            Read
          </Link>
        ) : (
          <None />
        )}
      </td>
      <td className="whitespace-nowrap">
        {batch ? (
          <Link href={paths.batch(batch.id)} title={batch.name} className="link">
            Batch {batch.number}
          </Link>
        ) : (
          <None />
        )}
      </td>
    </tr>
  );
}

export function SourceTable({ sources }: { sources: SourceRow[] }): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  const [ticked, setTicked] = useState<string[]>([]);
  const candidateIds = may("admit") ? sources.flatMap(({ candidate }) => candidate?.id ?? []) : [];
  const versionIds = candidateIds.filter((id) => ticked.includes(id));

  function tickBoxFor({ candidate, label }: SourceRow): ReactNode {
    if (candidateIds.length === 0) return null;
    if (!candidate) return <span className="w-4 shrink-0" />;
    const others = versionIds.filter((id) => id !== candidate.id);
    return (
      <input
        type="checkbox"
        aria-label={`Tick ${label}`}
        className="shrink-0"
        checked={versionIds.includes(candidate.id)}
        onChange={(event) => setTicked(event.target.checked ? [...others, candidate.id] : others)}
      />
    );
  }

  return (
    <>
      {candidateIds.length > 0 && (
        <div className="border-line bg-canvas space-y-2 border-b px-4.5 py-2">
          <div className="flex flex-wrap items-center justify-between gap-3">
            <label className="flex items-center gap-3 py-1">
              <input
                type="checkbox"
                checked={versionIds.length === candidateIds.length}
                onChange={(event) => setTicked(event.target.checked ? candidateIds : [])}
              />
              Tick the {plural(candidateIds.length, "candidate")} on this page
            </label>
            <Button
              size="small"
              variant="primary"
              aria-busy={action.isBusy}
              disabled={versionIds.length === 0}
              onClick={() => void action.run(() => call("admitSources", { projectId, versionIds }))}
            >
              {versionIds.length === 0 ? "Admit" : `Admit ${plural(versionIds.length, "source")}`}
            </Button>
          </div>
          <ErrorNotice error={action.error} />
        </div>
      )}
      <Table label="Sources" columns={COLUMNS}>
        {sources.map((source) => (
          <Row key={source.id} source={source} tickBox={tickBoxFor(source)} />
        ))}
      </Table>
    </>
  );
}
