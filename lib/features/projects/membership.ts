import { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { activeMembers, toMember, type Member } from "./member";
import { MEMBER_ROLES } from "./permissions";
import type { Write } from "./write";

/** Each role once and in the table's order, so that equal sets are stored as equal text. */
export const chosenRoles = z
  .array(z.enum(MEMBER_ROLES))
  .min(1, "Choose at least one role.")
  .transform((roles) => MEMBER_ROLES.filter((role) => roles.includes(role)));

export function isCoordinator({ roles }: Member): boolean {
  return roles.includes("coordinator");
}

/** Finds a person, even one whose account is disabled. No token or model gets a person's role. */
export async function memberToChange({ tx, projectId }: Write, id: string): Promise<Member> {
  const actor = await tx.actor.findFirst({
    where: { id, projectId, kind: "person", removedAt: null },
  });
  return toMember(found(actor, "member"));
}

/** Call it after the change and under the lock: the refusal rolls the change back. */
export async function requireCoordinatorRemains({ tx, projectId }: Write): Promise<void> {
  if ((await activeMembers(tx, projectId)).some(isCoordinator)) return;
  throw new Refusal(
    "conflict",
    "A project needs a coordinator. Give that role to someone else first.",
  );
}

/** Puts back in the queue what would otherwise wait for someone who can no longer answer. */
export async function releaseTasks(tx: Transaction, actorId: string): Promise<void> {
  await releaseChapters(tx, actorId);
  await tx.task.updateMany({
    where: { assigneeId: actorId, state: "open" },
    data: { assigneeId: null },
  });
  await tx.task.updateMany({
    where: { leaseHolderId: actorId },
    data: { leaseHolderId: null, leaseExpiresAt: null },
  });
}

/** For someone who is no longer an expert, so that another can take their chapters. */
export async function releaseChapters(tx: Transaction, actorId: string): Promise<void> {
  await tx.chapter.updateMany({ where: { expertId: actorId }, data: { expertId: null } });
  await tx.task.updateMany({
    where: { assigneeId: actorId, kind: "judgement" },
    data: { assigneeId: null },
  });
}
