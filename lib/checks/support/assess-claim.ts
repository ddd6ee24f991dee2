import type { Document } from "@/lib/documents/document";
import type { Assessment } from "./assessment";
import { chooseEvidence } from "./choose-evidence";
import { assertedText, compare } from "./comparison";
import { findConcerns } from "./concerns/find-concerns";
import { evidencePassage } from "./evidence-passage";
import { supportScore } from "./score";

/** Raise its number whenever the same claim and sources could get another assessment. */
export const WORD_SCORER = "words 4";

/** The evidence for a claim in all of `documents` together, judged by its words alone. */
export function assessClaim(claim: string, documents: readonly Document[]): Assessment {
  const asserted = assertedText(claim);
  const passages = chooseEvidence(asserted, documents).map((hit) =>
    evidencePassage(documents, hit),
  );
  const comparison = compare(asserted, passages, documents);
  const concerns = findConcerns(comparison);
  return { passages, support: supportScore(comparison, concerns), concerns };
}
