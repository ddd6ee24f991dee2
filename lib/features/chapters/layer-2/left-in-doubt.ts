import type { VerdictStatus } from "@/lib/formats/review/statuses";
import type { Transaction } from "@/lib/platform/database/client";
import { isRejected, wordingOf } from "../claim";
import { statusOf } from "./statuses";

export interface DoubtedClaim {
  id: string;
  label: string;
  text: string;
  status: VerdictStatus;
}

/** The claims that the expert did not find accurate and that stay in the chapter as they were. */
export async function leftInDoubt(db: Transaction, chapterId: string): Promise<DoubtedClaim[]> {
  const judgements = await db.task.findMany({
    where: {
      chapterId,
      kind: "judgement",
      verdict: { in: ["needsReview", "toReject", "unverifiable"] },
    },
    include: { claim: { include: { tasks: { where: { kind: "suggestion" } } } } },
    orderBy: { claim: { position: "asc" } },
  });
  return judgements.flatMap(({ claim, verdict }) => {
    const status = statusOf(verdict);
    if (!claim || !status || isRejected(claim)) return [];
    // A suggestion that is still open shows in the gate.
    const isTakenUp = claim.tasks.some(
      (task) => task.state !== "retired" && task.verdict !== "dismissed",
    );
    return isTakenUp ? [] : { id: claim.id, label: claim.label, text: wordingOf(claim), status };
  });
}
