"use client";

import { useState, type ReactNode } from "react";
import { leaveFor } from "@/components/people/access";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { Form, type FormValues } from "@/components/ui/form";
import type { Member } from "@/lib/features/projects/member";
import { RoleChoices, rolesFrom } from "./role-choices";

export function MemberActions({ member }: { member: Member }): ReactNode {
  const { projectId, me } = useProject();
  const [dialog, setDialog] = useState<"roles" | "removal" | null>(null);
  const close = (): void => setDialog(null);
  const isMe = member.id === me.id;
  const removal = isMe ? "Leave the project" : "Remove from the project";

  async function saveRoles(values: FormValues): Promise<void> {
    await call("setMemberRoles", { projectId, memberId: member.id, roles: rolesFrom(values) });
    close();
  }

  async function remove(): Promise<void> {
    await call("removeMember", { projectId, memberId: member.id });
    if (isMe) await leaveFor("/");
    close();
  }

  return (
    <>
      <Button size="small" aria-label={`Manage ${member.name}`} onClick={() => setDialog("roles")}>
        Manage
      </Button>
      {dialog === "roles" && (
        <Dialog title={member.name} onClose={close}>
          <Form submitLabel="Save roles" onSubmit={saveRoles} onCancel={close}>
            <RoleChoices initial={member.roles} />
          </Form>
          <div className="border-line mt-4 border-t pt-4">
            <Button variant="danger" size="small" onClick={() => setDialog("removal")}>
              {removal}
            </Button>
          </div>
        </Dialog>
      )}
      {dialog === "removal" && (
        <Dialog title={isMe ? "Leave the project?" : `Remove ${member.name}?`} onClose={close}>
          <Form submitLabel={removal} variant="danger" onSubmit={remove} onCancel={close}>
            <p>
              Access ends at once, and coming back takes a new invitation. Past decisions stay on
              the record, and open tasks go back to the queue. Any token that this person made is
              revoked.
            </p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
