import { appendEvent } from "@/lib/features/audit/append-event";
import { findOpenLink, openLinks, spendLink } from "@/lib/features/people/links";
import type { Transaction } from "@/lib/platform/database/client";
import type { AccessLink, Account } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { roleAllowing, type Role } from "./permissions";
import type { RecordedWrite, Write } from "./write";

export interface Invitation {
  link: AccessLink;
  projectId: string;
  roles: Role[];
}

export function rolesOf(link: AccessLink): Role[] {
  return JSON.parse(link.roles ?? "[]") as Role[];
}

export async function findInvitation(db: Transaction, token: string): Promise<Invitation | null> {
  const link = await findOpenLink(db, "invitation", token);
  return link?.projectId ? { link, projectId: link.projectId, roles: rolesOf(link) } : null;
}

/** Someone who was removed comes back as the same actor, so they still cannot recheck their own work. */
export async function joinProject(
  { tx, projectId }: Write,
  { link, roles }: Invitation,
  { id: accountId, name }: Account,
): Promise<void> {
  if (await tx.actor.count({ where: { projectId, accountId, removedAt: null } })) {
    throw new Refusal("conflict", "You are already a member of this project.");
  }
  await spendLink(tx, link);
  const membership = { name, roles: JSON.stringify(roles), removedAt: null };
  const actor = await tx.actor.upsert({
    where: { projectId_accountId: { projectId, accountId } },
    create: { projectId, accountId, ...membership },
    update: membership,
  });
  await appendEvent(
    tx,
    { projectId, actorId: actor.id, role: roleAllowing(roles, "read") ?? "viewer" },
    { type: "member.joined", payload: { name, roles } },
  );
}

export async function revokeLink(write: RecordedWrite, { id, label }: AccessLink): Promise<void> {
  await write.tx.accessLink.delete({ where: { id } });
  await write.record({ type: "member.invitation-revoked", payload: { label: label ?? "" } });
}

/** Otherwise a former coordinator could keep a link and let themselves back in with it. */
export async function revokeInvitationsFrom(write: RecordedWrite, actorId: string): Promise<void> {
  const links = await write.tx.accessLink.findMany({
    where: { ...openLinks("invitation"), projectId: write.projectId, issuedById: actorId },
  });
  for (const link of links) await revokeLink(write, link);
}
