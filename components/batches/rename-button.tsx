"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

export function RenameButton({ batchId, name }: { batchId: string; name: string }): ReactNode {
  const { projectId, may } = useProject();
  if (!may("approve")) return null;
  const dialog = (close: () => void): ReactNode => (
    <Dialog title="Rename the batch" onClose={close}>
      <Form
        submitLabel="Rename"
        onCancel={close}
        onSubmit={async ({ text }) => {
          await call("renameBatch", { projectId, batchId, name: text("name") });
          close();
        }}
      >
        <TextField data-autofocus required name="name" label="Name" defaultValue={name} />
      </Form>
    </Dialog>
  );
  return (
    <DialogButton variant="quiet" dialog={dialog}>
      Rename
    </DialogButton>
  );
}
