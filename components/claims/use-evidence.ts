"use client";

import { useState } from "react";
import type { Passage } from "@/lib/features/chapters/evidence";
import type { PassageInput } from "@/lib/features/chapters/flags/excerpt";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";

export interface Evidence {
  passages: Passage[];
  position: number;
  /** The passage in view. */
  current: Passage | undefined;
  /** The same, as it goes with a decision. */
  chosen: PassageInput | undefined;
  origin: "closest" | "search" | "selection";
  /** What the wide pane holds, and whether the keyboard is choosing a passage in it. */
  beside: "source" | "chapter";
  isSelecting: boolean;
  showNext: () => void;
  replace: (origin: Evidence["origin"], passages: Passage[]) => void;
  show: (beside: Evidence["beside"], isSelecting?: boolean) => void;
}

type Browsing = Pick<Evidence, "passages" | "position" | "origin" | "beside" | "isSelecting">;

/** What is beside the claim. It starts afresh with each claim, and with each new wording of one. */
export function useEvidence(view: ClaimView | null): Evidence {
  const [browsing, setBrowsing] = useState<(Browsing & { about: string }) | null>(null);
  const about = JSON.stringify([view?.claim.id, view?.claim.text, view?.claim.citation]);
  const fresh: Browsing = {
    passages: view?.passages ?? [],
    position: 0,
    origin: "closest",
    beside: "source",
    isSelecting: false,
  };
  const state = browsing?.about === about ? browsing : fresh;
  const change = (changes: Partial<Browsing>): void => setBrowsing({ ...state, ...changes, about });
  const current = state.passages[state.position];
  return {
    ...state,
    current,
    chosen: current && { readingId: current.source.readingId, span: current.span },
    showNext: () =>
      change({
        position: (state.position + 1) % Math.max(state.passages.length, 1),
        beside: "source",
      }),
    replace: (origin, found) => change({ ...fresh, origin, passages: found, position: 0 }),
    show: (beside, isSelecting = false) => change({ beside, isSelecting }),
  };
}
