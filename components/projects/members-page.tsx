import type { ReactNode } from "react";
import { PersonRow } from "@/components/people/person-row";
import { TokenList } from "@/components/tokens/token-list";
import { Card, SideCard } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Badge } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import type { InvitationRow } from "@/lib/features/projects/list-invitations";
import type { MemberRow } from "@/lib/features/projects/list-members";
import type { Member } from "@/lib/features/projects/member";
import { may, MEMBER_ROLES } from "@/lib/features/projects/permissions";
import { rolesInWords } from "@/lib/features/projects/role-words";
import type { TokenRow } from "@/lib/features/projects/tokens/list-tokens";
import { plural } from "@/lib/text/plural";
import { InvitationList } from "./invitation-list";
import { InviteButton } from "./invite-button";
import { MemberActions } from "./member-actions";
import { RoleMeanings } from "./role-meanings";

interface MembersPageProps {
  me: Member;
  members: MemberRow[];
  invitations: InvitationRow[];
  tokens: TokenRow[];
}

export function MembersPage({ me, members, invitations, tokens }: MembersPageProps): ReactNode {
  const mayManage = may(me, "manageMembers");
  return (
    <Page
      title="Members"
      summary={!mayManage && "A coordinator invites people and changes their roles."}
      actions={mayManage && <InviteButton />}
      side={
        <SideCard title="What each role does">
          <RoleMeanings roles={MEMBER_ROLES} />
        </SideCard>
      }
    >
      <Card title="In this project" aside={plural(members.length, "person", "people")}>
        <ul className="divide-line divide-y">
          {members.map((member) => (
            <PersonRow
              key={member.id}
              name={member.name}
              isMe={member.id === me.id}
              detail={
                <>
                  {member.email && `${member.email} · `}Joined <Time at={member.joinedAt} />
                </>
              }
              actions={mayManage && <MemberActions member={member} />}
            >
              {rolesInWords(member.roles)}
              {member.isDisabled && <Badge tone="bad">Account disabled</Badge>}
            </PersonRow>
          ))}
        </ul>
      </Card>
      {mayManage && <InvitationList invitations={invitations} />}
      {mayManage && <TokenList tokens={tokens} />}
    </Page>
  );
}
