"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { SideCard } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

interface PurgeProps {
  sourceId: string;
  label: string;
}

function PurgeDialog(props: PurgeProps & { onClose: () => void }): ReactNode {
  const { sourceId, label, onClose } = props;
  const { projectId } = useProject();
  return (
    <Dialog title={`Purge ${label}`} onClose={onClose}>
      <Form
        submitLabel="Purge it for good"
        variant="danger"
        onCancel={onClose}
        onSubmit={async ({ text }) => {
          const typed = { reason: text("reason"), typedLabel: text("typedLabel") };
          await call("purgeSource", { projectId, sourceId, ...typed });
        }}
      >
        <p>This cannot be undone. To stop using a source and keep it, withdraw it instead.</p>
        <ul className="list-disc space-y-1 pl-5">
          <li>
            Every version of it is erased, with its distillate, its passages beside claims, the
            notes on its quotes and what a model was told of it.
          </li>
          <li>
            Any approval that covers it lapses, and a receipt that quotes it loses those parts.
          </li>
          <li>Its id, its hashes and who decided what stay on the record.</li>
        </ul>
        <TextField
          data-autofocus
          name="reason"
          label="Reason"
          hint="It goes in the audit log."
          autoComplete="off"
          required
        />
        <TextField
          name="typedLabel"
          label={`Type “${label}” to confirm`}
          autoComplete="off"
          required
        />
      </Form>
    </Dialog>
  );
}

export function PurgeCard(props: PurgeProps): ReactNode {
  const { may } = useProject();
  if (!may("manageProject")) return null;
  return (
    <SideCard title="If it must go">
      <p className="mb-3">Purging erases its words from the project, as the law may require.</p>
      <DialogButton
        size="small"
        variant="danger"
        dialog={(close) => <PurgeDialog {...props} onClose={close} />}
      >
        Purge the source
      </DialogButton>
    </SideCard>
  );
}
