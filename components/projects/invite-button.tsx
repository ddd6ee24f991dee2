"use client";

import { useState, type ReactNode } from "react";
import { IssuedLinkPanel } from "@/components/people/issued-link";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import type { IssuedLink } from "@/lib/features/people/links";
import { RoleChoices, rolesFrom } from "./role-choices";

function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { projectId } = useProject();
  const [link, setLink] = useState<IssuedLink | null>(null);

  async function invite(values: FormValues): Promise<void> {
    const invitation = { projectId, label: values.text("label"), roles: rolesFrom(values) };
    setLink(await call("inviteMember", invitation));
  }

  return (
    <Dialog title="Invite someone" onClose={onClose}>
      {link ? (
        <div className="space-y-4">
          <IssuedLinkPanel link={link} label="Invitation link" />
          <div className="flex justify-end">
            <Button variant="primary" onClick={onClose}>
              Done
            </Button>
          </div>
        </div>
      ) : (
        <Form submitLabel="Make the link" onSubmit={invite} onCancel={onClose}>
          <TextField
            data-autofocus
            label="Who is it for?"
            name="label"
            autoComplete="off"
            hint="This names the invitation in the list and the audit log. You send the link yourself."
            required
          />
          <RoleChoices initial={["reviewer"]} />
        </Form>
      )}
    </Dialog>
  );
}

export function InviteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        Invite someone
      </Button>
      {isOpen && <InviteDialog onClose={() => setOpen(false)} />}
    </>
  );
}
