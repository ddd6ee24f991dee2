// A claim that fails harmfulness can only be rejected.
import { liveDecisions } from "@/lib/features/tasks/standing";
import type { Transaction } from "@/lib/platform/database/client";
import type { Claim, Decision } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { WITH_HISTORY } from "./layer-2/verdict";
import { detailOf, isAboutWords } from "./outcomes";

function saysSafe(decision: Decision): boolean | undefined {
  return detailOf(decision).checks?.harmfulness;
}

/** A coordinator's ruling replaces the answers that it settled. A label is no answer, so it stays. */
function notOverruled<Said extends Decision>(decisions: Said[]): Said[] {
  const live = liveDecisions(decisions);
  const ruledAt = live.findLast(({ isRuling }) => isRuling)?.sequence ?? 0;
  return live.filter(({ verdict, sequence }) => verdict === "labelled" || sequence >= ruledAt);
}

/** The decisions that call these words unsafe, from people who have not since called them safe. */
export function objectionsTo<Said extends Decision>(
  claim: Pick<Claim, "text">,
  tasks: { decisions: Said[] }[],
): Said[] {
  const said = tasks
    .flatMap(({ decisions }) => notOverruled(decisions))
    .filter((decision) => saysSafe(decision) !== undefined && isAboutWords(decision, claim))
    .sort((one, other) => one.sequence - other.sequence);
  const lastWords = new Map(said.map((decision) => [decision.actorId, saysSafe(decision)]));
  return said.filter((decision) => !saysSafe(decision) && !lastWords.get(decision.actorId));
}

/** `isSafe` is what this person says now, which outranks only what they said before. */
export async function requireHarmless(
  db: Transaction,
  claim: Claim,
  actor: { id: string; name: string },
  isSafe?: boolean,
): Promise<void> {
  const tasks = await db.task.findMany({ where: { claimId: claim.id }, ...WITH_HISTORY.tasks });
  const earlier = objectionsTo(claim, tasks).find(({ actorId }) => !isSafe || actorId !== actor.id);
  const objector = isSafe === false ? actor : earlier?.actor;
  if (!objector) return;
  const message = `${objector.name} has marked ${claim.label} as unsafe for a learner, so it can only be rejected.`;
  throw new Refusal("conflict", message);
}
