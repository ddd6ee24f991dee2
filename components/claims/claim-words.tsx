"use client";

import { diffWords } from "diff";
import type { ReactNode } from "react";
import { Changes } from "@/components/ui/changed-words";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";
import { ClaimText } from "./claim-text";

interface ClaimWordsProps {
  view: ClaimView;
  badge: ReactNode;
  /** The line under the claim. */
  children: ReactNode;
}

export function ClaimWords({
  view: { claim, concerns },
  badge,
  children,
}: ClaimWordsProps): ReactNode {
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="flex flex-wrap gap-1.5">{badge}</h2>
        <p className="text-muted text-xs wrap-anywhere">
          {claim.label} · {claim.citation}
        </p>
      </div>
      <p dir="auto" className="font-serif text-xl leading-[1.8rem] wrap-anywhere">
        {claim.isRejected ? (
          <del>{claim.text}</del>
        ) : (
          <ClaimText text={claim.text} underlined={concerns.map(({ span }) => span)} />
        )}
      </p>
      {claim.drafted !== null && (
        <p dir="auto" className="text-muted text-xs leading-relaxed">
          Corrected: <Changes parts={diffWords(claim.drafted, claim.text)} />
        </p>
      )}
      <div className="text-muted flex flex-wrap items-center gap-x-3 gap-y-1 text-xs">
        {children}
      </div>
    </div>
  );
}
