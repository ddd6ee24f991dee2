"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { SideCard } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Link } from "@/components/ui/link";
import { Badge } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { isInSet } from "@/lib/features/research/evidence/evidence-finding";
import type { EvidenceSetView } from "@/lib/features/research/evidence/get-evidence-set";

function obstacleTo({ claim, findings }: EvidenceSetView): string | null {
  if (claim?.isReworded) return "The claim has been reworded since, so this set is not for it.";
  if (findings.some(({ status }) => status === "waiting"))
    return "Review the set before attaching it.";
  return findings.some(isInSet) ? null : "The set has no quote to attach.";
}

export function AttachCard({ runId, view }: { runId: string; view: EvidenceSetView }): ReactNode {
  const { projectId, paths, may } = useProject();
  const action = useAction();
  const { claim, findings } = view;
  if (!claim) return null;

  const kept = findings.filter(isInSet);
  const attached = claim.attached?.runId === runId ? claim.attached : null;
  const isCurrent =
    attached?.passages.map(({ text }) => text).join() ===
    kept.map(({ body }) => body.quote.text).join();
  const obstacle = obstacleTo(view);
  const quotes = kept.map(({ label }) => label);
  const attach = (): void => {
    void action.run(() => call("attachEvidenceSet", { projectId, runId, quotes }));
  };
  return (
    <SideCard title="Its claim">
      <div className="flex flex-col items-start gap-2">
        <Link href={paths.claim(claim.chapterId, claim.id)} className="link">
          Open claim {claim.label}
        </Link>
        {attached && (
          <p role="status">
            <Badge tone="good">Attached</Badge> by <bdi>{attached.by}</bdi>{" "}
            <Time at={attached.at} />
            {!isCurrent && ". The set has changed since."}
          </p>
        )}
        {!isCurrent && may("reviewFinding") && (
          <>
            <p className="text-muted">
              {obstacle ?? "Its quotes are then shown first with the claim. That adds no citation."}
            </p>
            <Button variant="primary" disabled={obstacle !== null} onClick={attach}>
              {claim.attached ? "Replace the attached set" : "Attach to the claim"}
            </Button>
          </>
        )}
      </div>
      <ErrorNotice error={action.error} />
    </SideCard>
  );
}
