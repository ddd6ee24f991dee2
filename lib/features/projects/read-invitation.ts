import { accountIdOf, type Caller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { findInvitation } from "./invitations";
import type { Role } from "./permissions";

export interface InvitationView {
  projectId: string;
  projectName: string;
  roles: Role[];
  isAlreadyMember: boolean;
}

/** Reading a link never spends it, since mail and chat programs open links to preview them. */
export async function readInvitation(
  caller: Caller | null,
  token: string,
): Promise<InvitationView | null> {
  const db = database();
  const invitation = await findInvitation(db, token);
  if (!invitation) return null;
  const { projectId, roles } = invitation;
  const { name } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
  const membership =
    caller &&
    (await db.actor.findFirst({
      where: { projectId, accountId: accountIdOf(caller), removedAt: null },
    }));
  return { projectId, projectName: name, roles, isAlreadyMember: membership !== null };
}
