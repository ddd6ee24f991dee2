import { z } from "zod";
import { openLinks } from "@/lib/features/people/links";
import { rolesOf } from "./invitations";
import type { Role } from "./permissions";
import { projectUseCase } from "./use-case";

export interface InvitationRow {
  id: string;
  label: string;
  roles: Role[];
  expiresAt: string;
}

/** Those that can still be used, the newest first. */
export const listInvitations = projectUseCase({
  permission: "manageMembers",
  input: z.object({}),
  async run({ db, projectId }): Promise<InvitationRow[]> {
    const links = await db.accessLink.findMany({
      where: { ...openLinks("invitation"), projectId },
      orderBy: { createdAt: "desc" },
    });
    return links.map((link) => ({
      id: link.id,
      label: link.label ?? "",
      roles: rolesOf(link),
      expiresAt: link.expiresAt.toISOString(),
    }));
  },
});
