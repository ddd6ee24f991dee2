// A browser that hears no answer sends its request again, under the same id.
import type { Member } from "@/lib/features/projects/member";
import type { Transaction } from "@/lib/platform/database/client";
import { selectRow } from "@/lib/platform/database/rows";
import type { Decision } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";

/** A request's id, with as much of the decision that it asks for as is known beforehand. */
export type DecisionRequest = Pick<Decision, "requestId"> &
  Partial<Pick<Decision, "taskId" | "verdict" | "note" | "undoesId">>;

/**
 * Whether `stored`, the row under this request's id, is what the request asks for. One that
 * differs is refused, since to call it stored would lose what the person has just said.
 */
export function isRetryOf<Row extends object>(stored: Row | null, asked: Partial<Row>): boolean {
  if (!stored) return false;
  const columns = Object.keys(asked) as (keyof Row)[];
  if (columns.every((name) => asked[name] === undefined || asked[name] === stored[name])) {
    return true;
  }
  throw new Refusal(
    "conflict",
    "An earlier attempt was stored, and it differs from this one. Reload to see it.",
  );
}

export async function isRetry(
  db: Transaction,
  actor: Member,
  { requestId, taskId, verdict, note, undoesId }: DecisionRequest,
): Promise<boolean> {
  const stored = await selectRow(db, "Decision", { requestId });
  return isRetryOf(stored, { actorId: actor.id, taskId, verdict, note, undoesId });
}

/**
 * For work that begins before its write opens. The first attempt may land while a retry is under
 * way, and whatever then stops the retry is no failure.
 */
export async function unlessStored(
  db: Transaction,
  actor: Member,
  request: DecisionRequest,
  work: () => Promise<void>,
): Promise<void> {
  if (await isRetry(db, actor, request)) return;
  try {
    await work();
  } catch (error) {
    if (!(await isRetry(db, actor, request))) throw error;
  }
}
