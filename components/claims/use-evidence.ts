"use client";

import { useState } from "react";
import type { Passage } from "@/lib/features/chapters/find-evidence";
import type { ClaimEvidence } from "@/lib/features/chapters/get-claim-card";

export interface Evidence {
  passages: Passage[];
  position: number;
  /** The passage in view. It goes with a citation or a hand-off. */
  current: Passage | undefined;
  origin: "closest" | "search" | "selection";
  showNext: () => void;
  replace: (origin: Evidence["origin"], passages: Passage[]) => void;
}

interface Browsing extends Pick<Evidence, "passages" | "position" | "origin"> {
  claimId: string | undefined;
}

/** Which passage is beside the claim. It starts afresh with each claim. */
export function useEvidence(offered: ClaimEvidence | null): Evidence {
  const [browsing, setBrowsing] = useState<Browsing | null>(null);
  const claimId = offered?.claim.id;
  const fresh: Browsing = {
    claimId,
    passages: offered?.passages ?? [],
    position: 0,
    origin: "closest",
  };
  const state = browsing && browsing.claimId === claimId ? browsing : fresh;
  const { passages, position, origin } = state;
  return {
    passages,
    position,
    origin,
    current: passages[position],
    showNext: () =>
      setBrowsing({ ...state, position: (position + 1) % Math.max(passages.length, 1) }),
    replace: (from, found) => setBrowsing({ claimId, origin: from, passages: found, position: 0 }),
  };
}
