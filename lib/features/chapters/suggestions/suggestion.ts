// A model's suggestion is kept beside its claim. No task, gate or export reads it.
import type { Suggestion } from "@/lib/pipelines/classification/suggest/suggestion";
import type { Transaction } from "@/lib/platform/database/client";
import type { Claim, Prisma } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";
import { wordingOf } from "../claim";
import { FLAG_KINDS } from "../flag-kinds";

export interface SuggestionView extends Omit<Suggestion, "dropped"> {
  model: string;
  runId: string;
  droppedQuotes: number;
}

export const HAS_OPEN_FLAG = {
  droppedAt: null,
  tasks: { some: { kind: { in: [...FLAG_KINDS] }, state: { in: ["open", "disputed"] } } },
} satisfies Prisma.ClaimWhereInput;

/** A suggestion lapses with the claim's words, its sources or its objective. */
export function suggestionFingerprint(claim: Claim): string {
  return fingerprintOf([wordingOf(claim), claim.evidenceKey, claim.objective]);
}

export async function suggestionFor(
  db: Transaction,
  claimId: string,
): Promise<SuggestionView | null> {
  const stored = await db.flagSuggestion.findUnique({
    where: { claimId },
    include: { claim: true },
  });
  if (!stored || stored.fingerprint !== suggestionFingerprint(stored.claim)) return null;
  const { dropped, ...suggestion } = JSON.parse(stored.body) as Suggestion;
  return {
    ...suggestion,
    model: stored.modelName,
    runId: stored.runId,
    droppedQuotes: dropped.length,
  };
}
