import { randomUUID } from "node:crypto";
import { database } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import type { Person } from "./project";

/** A task as someone has just opened it. It serves as the input of any answer to it. */
export interface OpenedTask {
  taskId: string;
  fingerprint: string;
  requestId: string;
  state: string;
  verdict: string | null;
  quoteId: string;
  /** The words of its quote or claim. */
  text: string;
}

export function newRequest(): { requestId: string } {
  return { requestId: randomUUID() };
}

export async function findTasks(where: Prisma.TaskWhereInput): Promise<OpenedTask[]> {
  const tasks = await database().task.findMany({
    where,
    include: { quote: true, claim: true },
    orderBy: [
      { quote: { line: "asc" } },
      { claim: { position: "asc" } },
      { sourceFlag: { number: "asc" } },
      { finding: { position: "asc" } },
      { id: "asc" },
    ],
  });
  return tasks.map(({ id, fingerprint, state, verdict, quoteId, quote, claim }) => ({
    ...newRequest(),
    taskId: id,
    fingerprint,
    state,
    verdict,
    quoteId: quoteId ?? "",
    text: (quote ?? claim)?.text ?? "",
  }));
}

export async function firstTask(where: Prisma.TaskWhereInput): Promise<OpenedTask> {
  const [task] = await findTasks(where);
  if (!task) throw new Error(`There is no task like ${JSON.stringify(where)}.`);
  return task;
}

/** The same task as it stands now, under a new request. */
export function reopened({ taskId }: { taskId: string }): Promise<OpenedTask> {
  return firstTask({ id: taskId });
}

export function confirming(task: OpenedTask, note = "") {
  return { ...task, verdict: "confirmed", note } as const;
}

export function failing(task: OpenedTask, note = "The passage is about something else.") {
  return { ...task, verdict: "failed", note } as const;
}

/** The input that undoes what this person last decided on the task. */
export async function lastDecision(person: Person, { taskId }: { taskId: string }) {
  const { id } = await database().decision.findFirstOrThrow({
    where: { taskId, actorId: person.memberId, verdict: { not: "undone" } },
    orderBy: { sequence: "desc" },
  });
  return { decisionId: id, ...newRequest() };
}

export function countDecisions({ taskId }: OpenedTask): Promise<number> {
  return database().decision.count({ where: { taskId } });
}

export async function expireLeases(): Promise<void> {
  await database().task.updateMany({
    where: { leaseHolderId: { not: null } },
    data: { leaseExpiresAt: new Date(0) },
  });
}
