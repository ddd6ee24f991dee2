import { id } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { Refusal } from "@/lib/platform/refusal";
import { addDecision } from "./add-decision";
import { aboutTask } from "./decide";
import { standingAnswers } from "./standing";
import type { Task } from "./task";

export const rulingInput = aboutTask.extend({ upheldId: id });

/** Upholds one of the answers that disagree. Both stay on the record. */
export async function ruleOnDispute(
  write: MemberWrite,
  task: Task,
  { upheldId, requestId }: { upheldId: string; requestId: string },
): Promise<void> {
  const upheld = standingAnswers(task.decisions, task.fingerprint).find(({ id }) => {
    return id === upheldId;
  });
  if (task.state !== "disputed" || !upheld) {
    throw new Refusal("conflict", "This disagreement has changed or been settled. Read it again.");
  }
  const { verdict, note } = upheld;
  const detail = JSON.parse(upheld.detail) as object;
  await addDecision(write, task, { verdict, note, detail, requestId, isRuling: true });
}
