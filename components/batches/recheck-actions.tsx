"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { SelectField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { NoteDialog } from "@/components/ui/note-dialog";
import type { BatchView } from "@/lib/features/batches/get-batch";
import type { Recheckers } from "@/lib/features/batches/recheckers";
import { ModelRecheck } from "./model-recheck";

interface RecheckDialogProps {
  batch: BatchView;
  onClose: () => void;
}

export function describeRecheckers({ open, withoutTaker, assignedTo }: Recheckers): string | null {
  if (open === 0) return null;
  if (withoutTaker > 0) return "nobody here is independent of these quotes";
  return assignedTo.length > 0 ? `assigned to ${assignedTo.join(" and ")}` : null;
}

function AssignDialog({
  batch: { id: batchId, recheckers },
  onClose,
}: RecheckDialogProps): ReactNode {
  const { projectId } = useProject();
  return (
    <Dialog title="Assign the recheck" onClose={onClose}>
      <Form
        submitLabel="Assign"
        onCancel={onClose}
        onSubmit={async ({ text }) => {
          await call("assignRechecks", {
            projectId,
            batchId,
            assigneeId: text("assignee") || null,
          });
          onClose();
        }}
      >
        <SelectField
          name="assignee"
          label="Who rechecks"
          hint="Only people who did not upload, repair or spot-check a quote are offered for it."
        >
          {recheckers.candidates.map(({ id, name, canTake }) => (
            <option key={id} value={id}>
              {canTake < recheckers.open ? `${name} (${canTake} of ${recheckers.open})` : name}
            </option>
          ))}
          <option value="">Anyone who is independent</option>
        </SelectField>
      </Form>
    </Dialog>
  );
}

function WaiveDialog({ batch: { id: batchId }, onClose }: RecheckDialogProps): ReactNode {
  const { projectId } = useProject();
  return (
    <NoteDialog
      title="Recheck it yourself"
      label="Why can no second person do it?"
      hint="This is a waiver. The approval and its export will say that the recheck was not independent."
      submitLabel="Waive and recheck"
      draftName={`independence:${batchId}`}
      onClose={onClose}
      onSubmit={(note, requestId) =>
        call("waiveIndependence", { projectId, batchId, note, requestId })
      }
    />
  );
}

export function RecheckActions({ batch }: { batch: BatchView }): ReactNode {
  const { may, paths } = useProject();
  const { withoutTaker, barredForMe, candidates, assignedTo } = batch.recheckers;
  return (
    <>
      {may("manageMembers") && withoutTaker > 0 && (
        <ButtonLink size="small" href={paths.members}>
          Invite someone
        </ButtonLink>
      )}
      <ModelRecheck batch={batch} />
      {may("assign") && candidates.length > 0 && (
        <DialogButton
          size="small"
          dialog={(close) => <AssignDialog batch={batch} onClose={close} />}
        >
          {assignedTo.length > 0 ? "Reassign" : "Assign"}
        </DialogButton>
      )}
      {may("waive") && barredForMe > 0 && (
        <DialogButton
          size="small"
          variant={withoutTaker > 0 ? "plain" : "quiet"}
          dialog={(close) => <WaiveDialog batch={batch} onClose={close} />}
        >
          Recheck it myself
        </DialogButton>
      )}
    </>
  );
}
