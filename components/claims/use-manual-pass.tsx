"use client";

import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call, newRequestId } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { StatusIcon } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import { useDraft } from "@/components/ui/use-draft";
import { useLoaded } from "@/components/ui/use-loaded";
import type { Commands } from "@/components/workbench/commands";
import type { Bench } from "@/components/workbench/use-bench";
import { returnToKeys } from "@/components/workbench/use-keys";
import { isFlagKind } from "@/lib/features/chapters/flag-kinds";
import { CHECKS } from "@/lib/features/chapters/taxonomy";
import type { ClaimRow } from "@/lib/features/chapters/views/claim-row";
import type { CategoryCard, ChapterCard } from "@/lib/features/chapters/views/get-chapter-card";
import { plural } from "@/lib/text/plural";
import { BesideClaim, BesideSwitch } from "./beside-claim";
import { ClaimWords } from "./claim-words";
import { EvidenceBox } from "./evidence-box";
import { ClaimBadges } from "./flag-badge";
import { FlagDialog } from "./flag-button";
import { ObjectivePicker } from "./objective-picker";
import type { TaskInView } from "./use-claim-task";
import { useEvidence } from "./use-evidence";

interface ClaimListProps {
  claims: ClaimRow[];
  currentId: string;
  isRead: (claim: ClaimRow) => boolean;
  onOpen: (id: string) => void;
}

function ClaimList({ claims, currentId, isRead, onOpen }: ClaimListProps): ReactNode {
  return (
    <ol
      aria-label="The claims of this category"
      className="divide-line border-line divide-y border-y"
    >
      {claims.map((claim) => (
        <li key={claim.id}>
          <button
            type="button"
            aria-current={claim.id === currentId || undefined}
            className={clsx(
              "flex min-h-8 w-full items-center gap-2 px-1.5 text-start text-[0.8125rem]",
              claim.id === currentId ? "bg-accent-soft" : "hover:bg-canvas",
            )}
            onClick={({ currentTarget }) => {
              onOpen(claim.id);
              // Or Enter would press this again, and not go on to the next claim.
              returnToKeys(currentTarget, { preventScroll: true });
            }}
          >
            <StatusIcon
              tone={isRead(claim) ? "good" : "open"}
              label={isRead(claim) ? "read" : "not read"}
            />
            <bdi className="text-muted shrink-0">{claim.label}</bdi>
            <bdi className="min-w-0 flex-1 truncate">{claim.text}</bdi>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The workbench's parts for one category of the manual pass, read a claim at a time. */
export function useManualPass(
  bench: Bench<ChapterCard>,
  card: CategoryCard | null,
): TaskInView | null {
  const { projectId, may } = useProject();
  const readDraft = useDraft(`read:${card?.task.id ?? ""}`);
  const [openId, setOpenId] = useState<string | null>(null);
  const [isFlagging, setFlagging] = useState(false);

  const deciding = useAction();

  const claims = card?.claims ?? [];
  const readIds = new Set(readDraft.text.split(" "));
  const isRead = ({ id, isRejected }: ClaimRow): boolean =>
    card?.task.state === "done" || isRejected || readIds.has(id);
  const current =
    claims.find(({ id }) => id === openId) ?? claims.find((claim) => !isRead(claim)) ?? claims[0];
  const loaded = useLoaded(JSON.stringify(current ?? null), async () => {
    return current ? call("getClaim", { projectId, claimId: current.id }) : null;
  });
  const view = loaded.value;
  const evidence = useEvidence(view);
  if (!card || !current) return null;

  const at = claims.indexOf(current);
  const nextUnread = [...claims.slice(at + 1), ...claims.slice(0, at)].find(
    (claim) => !isRead(claim),
  );
  const isInView = view?.claim.id === current.id;
  function goOn(next: ClaimRow): void {
    // A key that is pressed before the claim has come must not count it as read.
    if (!isInView) return;
    readDraft.setText([...readIds, view.claim.id].join(" "));
    setOpenId(next.id);
  }
  async function sign(): Promise<void> {
    if (await bench.attempt({ name: "sign", send: (about) => call("signCategory", about) }))
      readDraft.clear();
  }

  /** Flags the claim, unless a flag on it is open already, and goes to that flag. */
  async function decideNow(claim: ClaimRow): Promise<void> {
    const openFlagOf = ({ flags }: ClaimRow): string | undefined =>
      flags.find(({ kind, state }) => isFlagKind(kind) && state === "open")?.taskId;
    const about = { projectId, claimId: claim.id };
    if (!openFlagOf(claim)) {
      await call("flagClaim", {
        ...about,
        note: "Found in the manual pass.",
        requestId: newRequestId(),
      });
    }
    const taskId = openFlagOf((await call("getClaim", about)).claim);
    await bench.reloadQueue();
    if (taskId) bench.goTo(taskId);
  }

  const browsing: Commands = [
    claims.length > 1 && {
      key: "N",
      label: "Next claim",
      run: () => setOpenId(claims[(at + 1) % claims.length]?.id ?? null),
    },
    claims.length > 1 && {
      key: "P",
      label: "Claim before",
      run: () => setOpenId(claims.at(at - 1)?.id ?? null),
    },
    may("flagClaim") &&
      !current.isRejected && { key: "F", label: "Flag", run: () => setFlagging(true) },
    may("correctClaim") &&
      !current.isRejected && {
        key: "R",
        label: "Flag and decide",
        run: () => void deciding.run(() => decideNow(current)),
      },
  ];
  const signing = `Sign: I have read ${claims.length === 1 ? "it" : `all ${claims.length}`}`;
  const answers: Commands = nextUnread
    ? [
        { key: "Enter", label: "Read, and on to the next", run: () => goOn(nextUnread) },
        ...browsing,
        { key: "G", label: "Sign now", run: () => void sign() },
      ]
    : [{ key: "Enter", label: signing, run: () => void (isInView && sign()) }, ...browsing];

  const question = (
    <>
      <div>
        <div className="flex flex-wrap items-baseline justify-between gap-2">
          <h2 className="font-semibold">{card.name}</h2>
          <p className="text-muted text-xs">
            {claims.filter(isRead).length} of {plural(claims.length, "claim")} read
          </p>
        </div>
        <p className="text-muted text-xs">{card.hint}</p>
        <p className="text-muted pt-1 text-xs">
          Ask of each:{" "}
          {Object.values(CHECKS)
            .map(({ question }) => question)
            .join(" ")}{" "}
          Flag it if an answer is no.
        </p>
      </div>
      <ErrorNotice error={loaded.error ?? deciding.error} />
      {view && (
        <div
          data-claim={isInView ? view.claim.label : undefined}
          className={clsx("space-y-4", !isInView && "opacity-40 transition-opacity delay-150")}
        >
          <ClaimWords view={view} badge={<ClaimBadges claim={view.claim} />}>
            <ObjectivePicker view={view} onChanged={bench.reload} />
            <BesideSwitch view={view} evidence={evidence} />
          </ClaimWords>
          <EvidenceBox key={view.claim.id} view={view} evidence={evidence} />
        </div>
      )}
      <ClaimList claims={claims} currentId={current.id} isRead={isRead} onOpen={setOpenId} />
    </>
  );
  return {
    parts: {
      label: `Manual pass: ${card.name}`,
      question,
      answers,
      otherwise: browsing,
      source: view && <BesideClaim view={view} evidence={evidence} />,
    },
    dialogs: isFlagging && (
      <FlagDialog claim={current} onFlagged={bench.reload} onClose={() => setFlagging(false)} />
    ),
  };
}
