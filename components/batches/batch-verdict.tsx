"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import { NoteDialog } from "@/components/ui/note-dialog";
import type { BatchView } from "@/lib/features/batches/get-batch";
import { plural } from "@/lib/text/plural";
import { Waivers } from "./approval-card";

/** The approval, or the note to copy, appears at the top of the page. */
function showOutcome(): void {
  window.scrollTo(0, 0);
}

function ApproveDialog({ batch, onClose }: { batch: BatchView; onClose: () => void }): ReactNode {
  const { projectId } = useProject();
  // Held from the moment the dialog opened, so that a refresh behind it cannot change what is approved.
  const [{ id: batchId, name, fingerprint, sources, sourcePaging, waivers }] = useState(batch);
  const { total, pages } = sourcePaging;
  const which =
    pages === 1 ? sources.map(({ label }) => label).join(", ") : `all ${pages} pages of the list`;
  return (
    <Dialog title={`Approve “${name}”`} onClose={onClose}>
      <Form
        submitLabel="Approve"
        onCancel={onClose}
        onSubmit={async () => {
          await call("approveBatch", { projectId, batchId, fingerprint });
          showOutcome();
          onClose();
        }}
      >
        <p>
          Your name goes on {plural(total, "distillate")} and{" "}
          {total === 1 ? "its source" : "their sources"}, exactly as they are now: {which}.
        </p>
        <Waivers waivers={waivers} />
      </Form>
    </Dialog>
  );
}

/** The coordinator's two ways to end a review. */
export function BatchVerdict({ batch }: { batch: BatchView }): ReactNode {
  const { projectId, may } = useProject();
  if (!may("approve")) return null;
  const sendBack = (close: () => void): ReactNode => (
    <NoteDialog
      title="Send the batch back"
      label="Note for the drafter"
      hint="The list of failures is added to it, ready for you to copy."
      submitLabel="Send back"
      draftName={`send-back:${batch.id}`}
      onClose={close}
      onSubmit={async (note, requestId) => {
        await call("sendBackBatch", { projectId, batchId: batch.id, note, requestId });
        showOutcome();
      }}
    />
  );
  return (
    <div className="flex gap-2">
      <DialogButton dialog={sendBack}>Send back</DialogButton>
      <DialogButton
        variant="primary"
        disabled={!batch.isReady}
        data-holds-still
        dialog={(close) => <ApproveDialog batch={batch} onClose={close} />}
      >
        Approve batch
      </DialogButton>
    </div>
  );
}
