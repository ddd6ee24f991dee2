import { randomUUID } from "node:crypto";
import type { MemberWrite } from "@/lib/features/projects/write";
import { insertRows, updateRows } from "@/lib/platform/database/rows";
import type { Verdict } from "@/lib/platform/generated/enums";
import { notifyOfDecision } from "./inbox/notify";
import { settle } from "./standing";
import { nameSubject, NO_LEASE, scopeIdOf, subjectIdOf, type Task } from "./task";

export interface NewDecision {
  verdict: Verdict;
  requestId: string;
  note?: string;
  /** Whatever else this kind of task records, such as a taxonomy type. */
  detail?: object;
  isRuling?: boolean;
  undoesId?: string;
}

/** Stores a decision with its event and settles the task. Whether it is allowed is already known. */
export async function addDecision(
  write: MemberWrite,
  task: Task,
  { verdict, requestId, note = "", detail = {}, isRuling = false, undoesId }: NewDecision,
): Promise<ReturnType<typeof settle>> {
  const decisionId = randomUUID();
  const judged = {
    verdict,
    note,
    isRuling,
    fingerprint: task.fingerprint,
    undoesId: undoesId ?? null,
  };
  const sequence = await write.record({
    type: "task.decided",
    payload: {
      ...judged,
      detail,
      decisionId,
      taskId: task.id,
      kind: task.kind,
      subject: nameSubject(task),
    },
    scopeId: scopeIdOf(task),
    subjectId: subjectIdOf(task),
  });
  const decision = {
    id: decisionId,
    taskId: task.id,
    actorId: write.actor.id,
    detail: JSON.stringify(detail),
    createdAt: new Date(),
    sequence,
    requestId,
    ...judged,
  };
  await insertRows(write.tx, "Decision", [decision]);
  await notifyOfDecision(write, task, decision);

  const settled = settle(task, [...task.decisions, decision]);
  const isMyLease = task.leaseHolderId === write.actor.id;
  const changes = isMyLease ? { ...settled, ...NO_LEASE } : settled;
  await updateRows(write.tx, "Task", { id: task.id }, changes);
  return settled;
}
