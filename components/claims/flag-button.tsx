"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { DialogButton } from "@/components/ui/dialog-button";
import { NoteDialog } from "@/components/ui/note-dialog";

interface FlagProps {
  claim: { id: string; label: string; text: string };
  onFlagged?: () => Promise<unknown>;
}

export function FlagDialog({
  claim,
  onFlagged,
  onClose,
}: FlagProps & { onClose: () => void }): ReactNode {
  const { projectId } = useProject();
  return (
    <NoteDialog
      title={`Flag claim ${claim.label}`}
      label="What looks wrong"
      hint="It joins the lead’s queue."
      submitLabel="Flag it"
      draftName={`flag:${claim.id}`}
      onClose={onClose}
      onSubmit={async (note, requestId) => {
        await call("flagClaim", { projectId, claimId: claim.id, note, requestId });
        await onFlagged?.();
      }}
    >
      <p dir="auto" className="font-serif text-base">
        {claim.text}
      </p>
    </NoteDialog>
  );
}

export function FlagButton(props: FlagProps): ReactNode {
  const { may } = useProject();
  if (!may("flagClaim")) return null;
  return (
    <DialogButton
      size="small"
      aria-label={`Flag ${props.claim.label}`}
      dialog={(close) => <FlagDialog {...props} onClose={close} />}
    >
      Flag
    </DialogButton>
  );
}
