"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { useAction } from "@/components/ui/use-action";
import { returnToKeys } from "@/components/workbench/use-keys";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";

interface ObjectivePickerProps {
  view: ClaimView;
  onChanged?: () => Promise<unknown>;
}

export function ObjectivePicker({ view, onChanged }: ObjectivePickerProps): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  const { claim, closestObjective } = view;
  const { objectives } = view.chapter;
  if (objectives.length === 0 && claim.objective === null) return null;
  if (!may("labelFlag")) {
    return (
      <p className="min-w-0 flex-1">
        Objective: <bdi>{claim.objective ?? "none yet"}</bdi>
      </p>
    );
  }

  const isFormer =
    claim.objective !== null && !objectives.some(({ text }) => text === claim.objective);
  async function tie(objective: string): Promise<void> {
    await call("tieToObjective", { projectId, claimIds: [claim.id], objective: objective || null });
    await onChanged?.();
  }
  return (
    <div className="min-w-0 flex-1 basis-40">
      <select
        aria-label="Learning objective"
        className="hover:text-ink min-h-6 w-full cursor-pointer truncate"
        value={claim.objective ?? ""}
        onChange={({ target }) => {
          void action.run(() => tie(target.value));
          returnToKeys(target);
        }}
      >
        <option value="">No objective yet</option>
        {isFormer && (
          <option value={claim.objective ?? ""}>Former objective: {claim.objective}</option>
        )}
        {objectives.map(({ label, text }) => (
          <option key={label} value={text}>
            Objective {label}: {text}
            {text === closestObjective && claim.objective === null && " (closest)"}
          </option>
        ))}
      </select>
      <ErrorNotice error={action.error} />
    </div>
  );
}
