// Who may take a task now: as a filter for lists, and as a reason for one person and one task.
import { ACTIVE_MEMBER, isActive, type Member } from "@/lib/features/projects/member";
import { may, ROLE_NAMES, roleNeededFor } from "@/lib/features/projects/permissions";
import type { Prisma } from "@/lib/platform/generated/client";
import { disputesShownTo, visibleTo, WAITING } from "./blindness";
import { kindsFor, TASK_KINDS } from "./kinds";
import type { Task } from "./task";

/** For a recheck: this person has not handled its quote, or has waived that. */
function independentOf(actorId: string): Prisma.TaskWhereInput {
  return {
    OR: [
      { quote: { handlers: { none: { actorId } } } },
      { decisions: { some: { actorId, verdict: "independenceWaived" } } },
    ],
  };
}

/** For a recheck: none of these people is independent of it. */
export function barredForAll(actorIds: string[]): Prisma.TaskWhereInput {
  return {
    quote: { AND: actorIds.map((actorId) => ({ handlers: { some: { actorId } } })) },
    decisions: { none: { actorId: { in: actorIds }, verdict: "independenceWaived" } },
  };
}

export function takeableBy(member: Member, now = new Date()): Prisma.TaskWhereInput {
  const actorId = member.id;
  const notAssignedElsewhere = [
    { assigneeId: null },
    { assigneeId: actorId },
    { assignee: { isNot: ACTIVE_MEMBER } },
  ];
  const notLeasedElsewhere = [
    { leaseHolderId: null },
    { leaseHolderId: actorId },
    { leaseExpiresAt: { lte: now } },
  ];
  const open: Prisma.TaskWhereInput = {
    state: "open",
    kind: { in: kindsFor(member) },
    quote: { isNot: { status: "waiting" } },
    AND: [
      { OR: notAssignedElsewhere },
      { OR: notLeasedElsewhere },
      { OR: [{ kind: { not: "recheck" } }, independentOf(actorId)] },
    ],
  };
  const disputed = may(member, "settle") ? [disputesShownTo(member)] : [];
  return { ...WAITING, OR: [open, ...disputed], AND: visibleTo(member) };
}

export function hasHandled(task: Task, actorId: string): boolean {
  return task.quote?.handlers.some((handler) => handler.actorId === actorId) ?? false;
}

export function isBarredFromRecheck(task: Task, actorId: string): boolean {
  const isWaived = task.decisions.some((decision) => {
    return decision.verdict === "independenceWaived" && decision.actorId === actorId;
  });
  return task.kind === "recheck" && hasHandled(task, actorId) && !isWaived;
}

/** An assignment to someone who has left counts for nothing. */
export function assigneeOf({ assignee }: Task): { id: string; name: string } | null {
  return assignee && isActive(assignee) ? { id: assignee.id, name: assignee.name } : null;
}

/** Why this person cannot answer this task now, or null if they can. */
export function obstacleFor(task: Task, member: Member, now = new Date()): string | null {
  if (task.state === "disputed") {
    return may(member, "settle") ? null : "Two people disagreed, so a coordinator decides.";
  }
  const { permission } = TASK_KINDS[task.kind];
  if (!may(member, permission)) {
    return `This is for a ${ROLE_NAMES[roleNeededFor(permission)].toLowerCase()} to decide.`;
  }
  if (task.quote?.status === "waiting") return "This quote waits for its source to be admitted.";
  if (isBarredFromRecheck(task, member.id)) {
    return "You uploaded, repaired or spot-checked this quote, so someone else rechecks it.";
  }
  const assignee = assigneeOf(task);
  if (assignee && assignee.id !== member.id) return `This is assigned to ${assignee.name}.`;

  const isLeased = task.leaseExpiresAt !== null && task.leaseExpiresAt > now;
  if (isLeased && task.leaseHolder && task.leaseHolderId !== member.id) {
    return `${task.leaseHolder.name} is working on this now.`;
  }
  return null;
}
