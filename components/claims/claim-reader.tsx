"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Link } from "@/components/ui/link";
import { useAction } from "@/components/ui/use-action";
import type { PassageInput } from "@/lib/features/chapters/flags/excerpt";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";
import { BesideClaim, BesideSwitch } from "./beside-claim";
import { ClaimPanel } from "./claim-panel";
import { useEvidence } from "./use-evidence";

/** Any claim beside its source. */
export function ClaimReader({ view }: { view: ClaimView }): ReactNode {
  const { projectId, paths, may } = useProject();
  const evidence = useEvidence(view);
  const placing = useAction();
  const { claim, chapter } = view;
  const place = (passage: PassageInput): void => {
    void placing.run(() => call("placeClaim", { projectId, claimId: claim.id, passage }));
  };
  return (
    <main
      id="main"
      className="bg-surface grid grid-cols-1 lg:h-[calc(100dvh-3rem)] lg:grid-cols-[32rem_minmax(0,1fr)] lg:grid-rows-1"
    >
      <div
        tabIndex={-1}
        className="border-line space-y-4 overflow-y-auto px-5.5 py-4 -outline-offset-2 lg:border-e"
      >
        <h1 className="text-muted flex flex-wrap gap-x-1.5 text-xs">
          <Link dir="auto" href={paths.chapter(chapter.id)} className="link">
            {chapter.title}
          </Link>
          / Claim {claim.label}
        </h1>
        <ClaimPanel
          view={view}
          evidence={evidence}
          link={<BesideSwitch view={view} evidence={evidence} />}
        />
        {evidence.beside === "chapter" && may("correctClaim") && (
          <p className="text-muted text-xs">
            If the claim stands elsewhere, select its words in the chapter.
          </p>
        )}
        <ErrorNotice error={placing.error} />
      </div>
      <div className="h-[75dvh] min-h-0 lg:h-auto">
        <BesideClaim
          view={view}
          evidence={evidence}
          takesEvidence={may("handOff")}
          onPlace={may("correctClaim") ? place : undefined}
        />
      </div>
    </main>
  );
}
