import { KIND_ORDER } from "@/lib/features/tasks/kinds";
import type { StoredTask } from "@/lib/features/tasks/sync-tasks";
import type { Claim } from "@/lib/platform/generated/client";
import type { ClaimOrigin, TaskKind, TaskState, Verdict } from "@/lib/platform/generated/enums";
import { describeCitation, idsIn, isRejected, wordingOf } from "../claim";
import { storedEvidence, type Evidence } from "../evidence";

export interface ClaimTask {
  taskId: string;
  fingerprint: string;
  kind: TaskKind;
  state: TaskState;
  verdict: Verdict | null;
}

export interface ClaimRow {
  id: string;
  label: string;
  origin: ClaimOrigin;
  /** With its correction, if it has one. */
  text: string;
  /** As drafted, where a correction has changed it. */
  drafted: string | null;
  isRejected: boolean;
  isDropped: boolean;
  citation: string;
  addedCitations: string[];
  objective: string | null;
  /** Whole percent. Null when it cites no admitted source, or its evidence is not yet found. */
  support: number | null;
  flags: ClaimTask[];
}

function toClaimTask({ id, fingerprint, kind, state, verdict }: StoredTask): ClaimTask {
  return { taskId: id, fingerprint, kind, state, verdict };
}

export function toClaimRow(
  claim: Claim & { tasks: StoredTask[] },
  known: { isChecked: boolean; evidence?: Evidence },
): ClaimRow {
  const evidence = known.evidence ?? storedEvidence(claim);
  const support = evidence?.support ?? null;
  const text = wordingOf(claim);
  return {
    id: claim.id,
    label: claim.label,
    origin: claim.origin,
    text,
    drafted: text === claim.text ? null : claim.text,
    isRejected: isRejected(claim),
    isDropped: claim.droppedAt !== null,
    citation: describeCitation(claim, known.isChecked),
    addedCitations: idsIn(claim.addedSourceIds),
    objective: claim.objective,
    // Rounded down, so that a claim just under the threshold is not shown as meeting it.
    support: support === null ? null : Math.floor(support * 100),
    flags: claim.tasks
      .filter(({ state }) => state !== "retired")
      .sort((one, other) => KIND_ORDER.indexOf(one.kind) - KIND_ORDER.indexOf(other.kind))
      .map(toClaimTask),
  };
}
