import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MembersPage } from "@/components/projects/members-page";
import { getProject } from "@/lib/features/projects/get-project";
import { listInvitations } from "@/lib/features/projects/list-invitations";
import { listMembers } from "@/lib/features/projects/list-members";
import { may } from "@/lib/features/projects/permissions";
import { listTokens } from "@/lib/features/projects/tokens/list-tokens";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Members" };

export default async function Members({ params }: ProjectPageProps): Promise<ReactNode> {
  const input = await params;
  const { me } = await load(getProject, input);
  const mayManage = may(me, "manageMembers");
  return (
    <MembersPage
      me={me}
      members={await load(listMembers, input)}
      invitations={mayManage ? await load(listInvitations, input) : []}
      tokens={mayManage ? await load(listTokens, input) : []}
    />
  );
}
