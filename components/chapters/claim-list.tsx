"use client";

import { useState, type ReactNode } from "react";
import { ClaimFormDialog } from "@/components/claims/claim-dialogs";
import { TaskLinks } from "@/components/claims/claim-panel";
import { ClaimText } from "@/components/claims/claim-text";
import { FlagButton } from "@/components/claims/flag-button";
import { UploadLink } from "@/components/queue/upload-link";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card, Empty } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/table";
import { useAction } from "@/components/ui/use-action";
import type { ClaimRow } from "@/lib/features/chapters/views/claim-row";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import type { OutputOf } from "@/lib/server/use-cases";
import { BulkActions } from "./bulk-actions";
import { ClaimFilters } from "./claim-filters";

function RestoreButton({ claim: { id: claimId, label } }: { claim: ClaimRow }): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  if (!may("editClaims")) return null;
  return (
    <>
      <Button
        size="small"
        aria-label={`Restore ${label}`}
        onClick={() => void action.run(() => call("restoreClaim", { projectId, claimId }))}
      >
        Restore
      </Button>
      <ErrorNotice error={action.error} />
    </>
  );
}

function Claim({
  claim,
  chapter,
  tick,
}: {
  claim: ClaimRow;
  chapter: ChapterView;
  tick: ReactNode;
}): ReactNode {
  const { paths } = useProject();
  const { id, label, text, citation, support, isRejected, isDropped } = claim;
  const objective = chapter.objectives.find((each) => each.text === claim.objective);
  const facts = [
    citation,
    support !== null && `support ${support}%`,
    objective && `objective ${objective.label}`,
  ];
  return (
    <li className="flex items-start gap-3 px-4.5 py-3">
      {tick}
      <bdi className="mt-0.5 min-w-8 shrink-0 font-semibold">{label}</bdi>
      <div className="min-w-0 flex-1 space-y-1">
        <p dir="auto" className="font-serif text-[1.05rem] leading-normal wrap-anywhere">
          <Link href={paths.claim(chapter.id, id)} className="hover:underline">
            {isRejected ? <del>{text}</del> : <ClaimText text={text} />}
          </Link>
        </p>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <TaskLinks claim={claim} chapterId={chapter.id} paths={paths} />
          <p className="text-muted text-xs">{facts.filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      {isDropped ? <RestoreButton claim={claim} /> : !isRejected && <FlagButton claim={claim} />}
    </li>
  );
}

function AddClaimButton({ chapterId }: { chapterId: string }): ReactNode {
  const { projectId } = useProject();
  const dialog = (onClose: () => void): ReactNode => (
    <ClaimFormDialog
      title="Add a claim"
      draftName={chapterId}
      initial={{ text: "", sourceIds: [] }}
      onSave={(claim) => call("addClaim", { projectId, chapterId, ...claim })}
      onClose={onClose}
    />
  );
  return (
    <DialogButton size="small" className="text-ink" dialog={dialog}>
      Add a claim
    </DialogButton>
  );
}

export function ClaimList({
  chapter,
  claims,
}: {
  chapter: ChapterView;
  claims: OutputOf<"listClaims">;
}): ReactNode {
  const { paths, may } = useProject();
  const { rows, query, total } = claims;
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  // Only what is in view counts, so that a filter cannot hide a claim that is about to be decided.
  const ticked = rows.filter(({ id }) => tickedIds.includes(id));
  const hasTicks = may("labelFlag") && query.show !== "dropped";
  const path = paths.chapter(chapter.id);

  const tickOf = ({ id, label }: ClaimRow): ReactNode => (
    <input
      type="checkbox"
      aria-label={`Tick ${label}`}
      className="mt-1 shrink-0"
      checked={tickedIds.includes(id)}
      onChange={({ target }) =>
        setTickedIds(
          target.checked ? [...tickedIds, id] : tickedIds.filter((other) => other !== id),
        )
      }
    />
  );
  return (
    <Card title="Claims" aside={may("editClaims") && <AddClaimButton chapterId={chapter.id} />}>
      <ClaimFilters path={path} query={query} categories={chapter.categories} />
      {hasTicks && rows.length > 0 && (
        <div className="border-line bg-canvas flex min-h-12 flex-wrap items-center gap-2 border-b px-4.5 py-1.5">
          <label className="text-muted flex min-h-8 flex-1 items-center gap-3 text-xs whitespace-nowrap">
            <input
              type="checkbox"
              checked={ticked.length === rows.length}
              onChange={({ target }) =>
                setTickedIds(target.checked ? rows.map(({ id }) => id) : [])
              }
            />
            {ticked.length > 0
              ? `${ticked.length} ticked`
              : `Tick all ${rows.length}${total > rows.length ? " on this page" : ""}`}
          </label>
          {ticked.length > 0 && (
            <BulkActions chapter={chapter} ticked={ticked} onDone={() => setTickedIds([])} />
          )}
        </div>
      )}
      <ul className="divide-line divide-y">
        {rows.map((claim) => (
          <Claim key={claim.id} claim={claim} chapter={chapter} tick={hasTicks && tickOf(claim)} />
        ))}
      </ul>
      {rows.length === 0 && chapter.claims > 0 && (
        <Empty title="No claim matches">Change the filters to see others.</Empty>
      )}
      {rows.length === 0 && chapter.claims === 0 && chapter.checking === "done" && (
        <Empty title="No claim was found in this chapter" action={<UploadLink />}>
          Add its claims here, or upload them as a list.
        </Empty>
      )}
      <Pager page={claims} path={path} query={query} />
    </Card>
  );
}
