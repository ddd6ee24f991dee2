import type { MemberWrite } from "@/lib/features/projects/write";
import { findTasks } from "@/lib/features/tasks/load-tasks";
import { WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import { type Task } from "@/lib/features/tasks/task";
import type { Claim } from "@/lib/platform/generated/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { judgementFingerprint } from "../checking/plan-layer-2";
import { taskOf } from "../checking/plan-task";
import { isRejected } from "../claim";

/** The expert's task on each of these claims. Any claim can be judged, so one that nobody handed on gets it here. */
export async function judgementsOf(
  { tx, projectId }: MemberWrite,
  chapterId: string,
  claimIds: string[],
): Promise<{ claim: Claim; task: Task }[]> {
  const claims = await tx.claim.findMany({
    where: { chapterId, id: { in: claimIds }, droppedAt: null },
    include: { tasks: WITH_DECISIONS },
  });
  const kind = "judgement";
  await tx.task.createMany({
    data: claims
      .filter((claim) => !taskOf(claim, kind))
      .map(({ id }) => ({ projectId, chapterId, claimId: id, kind, fingerprint: "" })),
  });
  const tasks = await findTasks(tx, {
    where: { chapterId, kind, claimId: { in: claimIds } },
  });

  const claimsById = new Map(claims.map((claim) => [claim.id, claim]));
  const tasksByClaim = new Map(tasks.map((task) => [task.claimId, task]));
  return claimIds.map((claimId) => {
    const claim = found(claimsById.get(claimId), "claim");
    if (isRejected(claim))
      throw new Refusal("conflict", `${claim.label} has been rejected already.`);
    const task = found(tasksByClaim.get(claimId), "task");
    return { claim, task: { ...task, cause: "present", fingerprint: judgementFingerprint(claim) } };
  });
}
