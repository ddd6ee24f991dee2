"use client";

import type { ReactNode } from "react";
import { leaveFor } from "@/components/people/access";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { SideCard } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { ErrorNotice } from "@/components/ui/error-notice";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/status";
import { LoadsItsOwnData, useAction } from "@/components/ui/use-action";

function ArchiveButton(): ReactNode {
  const { projectId, isArchived } = useProject();
  const action = useAction();
  const toggle = (): Promise<unknown> =>
    call("setProjectArchived", { projectId, isArchived: !isArchived });
  return (
    <div className="space-y-2">
      <Button size="small" aria-busy={action.isBusy} onClick={() => void action.run(toggle)}>
        {isArchived ? "Restore the project" : "Archive the project"}
      </Button>
      <ErrorNotice error={action.error} />
    </div>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { projectId, name } = useProject();
  return (
    <Dialog title="Delete this project" onClose={onClose}>
      {/* There will be no page left to refresh. */}
      <LoadsItsOwnData value>
        <Form
          submitLabel="Delete it for everyone"
          variant="danger"
          onCancel={onClose}
          onSubmit={async ({ text }) => {
            await call("deleteProject", { projectId, typedName: text("typedName") });
            await leaveFor("/");
          }}
        >
          <p>
            Its sources, decisions, audit log and receipts are deleted, and this cannot be undone.
            Download any receipt that you want to keep first.
          </p>
          <TextField
            data-autofocus
            name="typedName"
            label={`Type “${name}” to confirm`}
            autoComplete="off"
            required
          />
        </Form>
      </LoadsItsOwnData>
    </Dialog>
  );
}

export function ProjectEnding(): ReactNode {
  const { may, isArchived } = useProject();
  if (!may("manageProject")) return null;
  return (
    <SideCard title="When the work is over">
      <div className="space-y-3">
        <p>An archived project can be read and exported, but not changed. You can restore it.</p>
        <div className="flex flex-wrap items-start gap-2">
          {!isArchived && <ArchiveButton />}
          <DialogButton
            size="small"
            variant="danger"
            dialog={(close) => <DeleteDialog onClose={close} />}
          >
            Delete the project
          </DialogButton>
        </div>
      </div>
    </SideCard>
  );
}

export function ArchivedNotice(): ReactNode {
  const { may, isArchived } = useProject();
  if (!isArchived) return null;
  return (
    <aside aria-label="Archived" className="mx-auto w-full max-w-[1228px] px-4 pt-4 sm:px-6">
      <Notice tone="takenOut" action={may("manageProject") && <ArchiveButton />}>
        This project is archived. It can be read and exported, but not changed.
      </Notice>
    </aside>
  );
}
