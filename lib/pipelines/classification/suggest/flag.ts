import type { SourceIndex } from "@/lib/checks/quote/source-index";

/** What a suggestion is made from. No person's label or verdict is part of it. */
export interface Flag {
  claim: string;
  /** The claim with the words round it. Null if it has no place in the chapter. */
  paragraph: string | null;
  /** The objective that it is tied to, or else all of the chapter's. */
  objectives: string[];
  /** What the citation check says, such as "cites no source". */
  citation: string;
  /** What the evidence check, or the person who flagged it, noticed. */
  concerns: string[];
  /** What our search found for it, best first. */
  passages: { sourceId: string; text: string }[];
  /** Where a quote may come from. */
  sources: { id: string; index: SourceIndex }[];
}
