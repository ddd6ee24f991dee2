"use client";

import { useState, type ReactNode } from "react";
import { ClaimText } from "@/components/claims/claim-text";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card, Empty } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Link } from "@/components/ui/link";
import { Badge } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { useAction } from "@/components/ui/use-action";
import type { Proposal, ScanView } from "@/lib/features/chapters/scan/proposals";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";

interface RowProps {
  proposal: Proposal;
  chapterId: string;
  /** Null where it cannot be added. */
  isTicked: boolean | null;
  onTick: (isTicked: boolean) => void;
}

function Row({ proposal, chapterId, isTicked, onTick }: RowProps): ReactNode {
  const { paths } = useProject();
  const { text, section, sourceIds, claim } = proposal;
  const cites = sourceIds.length > 0 ? `cites ${namesInWords(sourceIds)}` : "cites no source";
  return (
    <li className="has-checked:bg-accent-soft/50 flex items-start justify-between gap-3 px-4.5 py-3">
      <label className="flex min-w-0 items-start gap-3">
        {isTicked !== null && (
          <input
            type="checkbox"
            className="mt-1.5 shrink-0"
            checked={isTicked}
            onChange={(event) => onTick(event.target.checked)}
          />
        )}
        <span>
          <span dir="auto" className="block font-serif text-[1.05rem]">
            <ClaimText text={text} />
          </span>
          <span className="text-muted text-xs">{[section, cites].filter(Boolean).join(" · ")}</span>
        </span>
      </label>
      {claim && (
        <Link href={paths.claim(chapterId, claim.id)} className="inline-flex min-h-6 items-center">
          <Badge tone={claim.isDropped ? "takenOut" : "good"}>
            {claim.isDropped ? "Dropped" : "Added"} as {claim.label}
          </Badge>
        </Link>
      )}
    </li>
  );
}

export function ProposalList({ runId, scan }: { runId: string; scan: ScanView }): ReactNode {
  const { projectId, paths, may } = useProject();
  const { proposals, chapter, model, isCurrent } = scan;
  const action = useAction();
  const [ticks, setTicks] = useState<number[]>([]);
  const mayAdd = isCurrent && may("editClaims");
  const addable = proposals.rows
    .filter(({ claim }) => mayAdd && !claim)
    .map(({ number }) => number);
  const numbers = ticks.filter((number) => addable.includes(number));

  return (
    <Card title={`${plural(proposals.total, "claim")} proposed`} aside={`By a model: ${model}`}>
      {proposals.total === 0 && (
        <Empty title="No new claim was found">
          That does not show that there is none. A lead can add one while reading the chapter.
        </Empty>
      )}
      <ul className="divide-line divide-y">
        {proposals.rows.map((proposal) => (
          <Row
            key={proposal.number}
            proposal={proposal}
            chapterId={chapter.id}
            isTicked={addable.includes(proposal.number) ? numbers.includes(proposal.number) : null}
            onTick={(isTicked) => {
              const others = numbers.filter((number) => number !== proposal.number);
              setTicks(isTicked ? [...others, proposal.number] : others);
            }}
          />
        ))}
      </ul>
      <ErrorNotice error={action.error} />
      {addable.length > 0 && (
        <div className="bg-canvas border-line flex flex-wrap items-center gap-2 border-t px-4.5 py-2.5">
          <p className="text-muted flex-1 basis-56 text-xs">
            These are the chapter’s own sentences. One that you leave changes nothing.
          </p>
          <Button onClick={() => setTicks(addable)}>Tick all</Button>
          <Button
            variant="primary"
            disabled={numbers.length === 0}
            aria-busy={action.isBusy}
            onClick={() =>
              void action.run(() => call("addProposedClaims", { projectId, runId, numbers }))
            }
          >
            Add {plural(numbers.length, "claim")}
          </Button>
        </div>
      )}
      {proposals.total > 0 && !may("editClaims") && (
        <p className="text-muted border-line border-t px-4.5 py-2.5 text-xs">
          A content quality lead can add these to the chapter’s claims.
        </p>
      )}
      <Pager page={proposals} path={paths.run(runId)} />
    </Card>
  );
}
