import { acceptInvitation } from "@/lib/features/projects/accept-invitation";
import { createProject } from "@/lib/features/projects/create-project";
import { getProject } from "@/lib/features/projects/get-project";
import { inviteMember } from "@/lib/features/projects/invite-member";
import type { MemberRole } from "@/lib/features/projects/role-words";
import { database } from "@/lib/platform/database/client";
import { makeAccount, tokenOf, type TestAccount } from "./accounts";

export interface Teammate extends TestAccount {
  memberId: string;
}

/** A project whose people got in the way that real ones do: by creating it, or by invitation. */
export interface InvitedTeam {
  projectId: string;
  coordinator: Teammate;
  /** Returns the link's token. */
  invite: (roles: MemberRole[], from?: TestAccount) => Promise<string>;
  join: (name: string, roles: MemberRole[]) => Promise<Teammate>;
  eventTypes: () => Promise<string[]>;
}

export async function makeInvitedTeam(): Promise<InvitedTeam> {
  const founder = await makeAccount("Coordinator");
  const { projectId } = await createProject(founder, { name: "Handbook" });

  async function teammate(account: TestAccount): Promise<Teammate> {
    const { me } = await getProject(account, { projectId });
    return { ...account, memberId: me.id };
  }

  async function invite(roles: MemberRole[], from = founder): Promise<string> {
    const { path } = await inviteMember(from, { projectId, label: "Colleague", roles });
    return tokenOf(path);
  }

  async function join(name: string, roles: MemberRole[]): Promise<Teammate> {
    const account = await makeAccount(name);
    await acceptInvitation(account, { token: await invite(roles) });
    return teammate(account);
  }

  async function eventTypes(): Promise<string[]> {
    const events = await database().auditEvent.findMany({
      where: { projectId },
      orderBy: { sequence: "asc" },
    });
    return events.map(({ type }) => type);
  }

  return { projectId, coordinator: await teammate(founder), invite, join, eventTypes };
}
