"use client";

import type { ReactNode } from "react";
import { PersonRow } from "@/components/people/person-row";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import type { InvitationRow } from "@/lib/features/projects/list-invitations";
import { rolesInWords } from "@/lib/features/projects/role-words";

export function InvitationList({ invitations }: { invitations: InvitationRow[] }): ReactNode {
  const { projectId } = useProject();
  const action = useAction();

  function revoke(invitationId: string): void {
    void action.run(() => call("revokeInvitation", { projectId, invitationId }));
  }

  return (
    <Card title="Open invitations">
      {invitations.length === 0 && (
        <p className="text-muted px-4.5 py-4">
          None. A recheck needs a second person, so invite someone if you are working alone.
        </p>
      )}
      <ul className="divide-line divide-y empty:hidden">
        {invitations.map(({ id, label, roles, expiresAt }) => (
          <PersonRow
            key={id}
            name={label}
            detail={
              <>
                Expires <Time at={expiresAt} />
              </>
            }
            actions={
              <Button
                size="small"
                aria-label={`Revoke the invitation for ${label}`}
                onClick={() => revoke(id)}
              >
                Revoke
              </Button>
            }
          >
            {rolesInWords(roles)}
          </PersonRow>
        ))}
      </ul>
      <div className="p-3 empty:hidden">
        <ErrorNotice error={action.error} />
      </div>
    </Card>
  );
}
