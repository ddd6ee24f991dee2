import type { ReactNode } from "react";
import type { ClaimEvidence } from "@/lib/features/chapters/get-claim-card";

export function ClaimWords({
  claim,
  badge,
}: Pick<ClaimEvidence, "claim"> & { badge: ReactNode }): ReactNode {
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2>{badge}</h2>
        <p className="text-muted text-xs">
          {claim.label} · {claim.citation}
        </p>
      </div>
      <p dir="auto" className="font-serif text-xl leading-[1.85rem]">
        {claim.text}
      </p>
    </>
  );
}
