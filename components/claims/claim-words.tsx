"use client";

import { diffWords } from "diff";
import type { ReactNode } from "react";
import { Changes } from "@/components/ui/changed-words";
import type { Concern } from "@/lib/checks/support/assessment";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";

/** The claim with the words that its evidence lacks underlined. The evidence's box says why. */
function Underlined({ text, concerns }: { text: string; concerns: Concern[] }): ReactNode {
  const parts: ReactNode[] = [];
  let done = 0;
  for (const [start, end] of concerns
    .map(({ span }) => span)
    .sort((one, other) => one[0] - other[0])) {
    if (start < done) continue;
    parts.push(
      text.slice(done, start),
      <span key={start} className="decoration-bad underline decoration-2 underline-offset-4">
        {text.slice(start, end)}
      </span>,
    );
    done = end;
  }
  return [...parts, text.slice(done)];
}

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
        <p className="text-muted text-xs">
          {claim.label} · {claim.citation}
        </p>
      </div>
      <p dir="auto" className="font-serif text-xl leading-[1.8rem] wrap-anywhere">
        {claim.isRejected ? (
          <del>{claim.text}</del>
        ) : (
          <Underlined text={claim.text} concerns={concerns} />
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
