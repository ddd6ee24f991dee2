"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";
import { Badge } from "@/components/ui/status";
import type { ClaimEvidence } from "@/lib/features/chapters/get-claim-card";
import { ClaimWords } from "./claim-words";
import { EvidenceBox, EvidenceSource } from "./evidence-box";
import { FlagButton } from "./flag-button";
import { useEvidence } from "./use-evidence";

/** Any claim beside its source, for a read that may end in a flag. */
export function ClaimReader({
  offered,
  chapterId,
}: {
  offered: ClaimEvidence;
  chapterId: string;
}): ReactNode {
  const { paths } = useProject();
  const router = useRouter();
  const evidence = useEvidence(offered);
  const { claim } = offered;
  const badge = claim.isGap ? (
    <Badge tone="bad">Citation gap</Badge>
  ) : (
    <Badge tone="open">Claim</Badge>
  );
  return (
    <main
      id="main"
      className="bg-surface grid grid-cols-1 lg:h-[calc(100dvh-3rem)] lg:grid-cols-[32rem_minmax(0,1fr)] lg:grid-rows-1"
    >
      <div
        tabIndex={-1}
        className="border-line space-y-4.5 overflow-y-auto px-5.5 py-4.5 -outline-offset-2 lg:border-e"
      >
        <h1 className="sr-only">Claim {claim.label} beside its source</h1>
        <ClaimWords claim={claim} badge={badge} />
        <EvidenceBox evidence={evidence} />
        <p className="text-muted">
          The passage only shares words with the claim. Whether it says the same is for you to
          judge.
        </p>
        <div className="flex gap-2">
          <ButtonLink size="small" href={paths.chapter(chapterId)}>
            Back to the chapter
          </ButtonLink>
          <FlagButton claim={claim} onFlagged={() => router.push(paths.chapter(chapterId))} />
        </div>
      </div>
      <div className="h-[75dvh] min-h-0 lg:h-auto">
        <EvidenceSource evidence={evidence} offered={offered} />
      </div>
    </main>
  );
}
