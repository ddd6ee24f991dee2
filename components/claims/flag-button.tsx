"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { DialogButton } from "@/components/ui/dialog-button";
import { NoteDialog } from "@/components/ui/note-dialog";

interface FlagButtonProps {
  claim: { id: string; label: string; text: string };
  onFlagged?: () => void;
}

export function FlagButton({
  claim: { id: claimId, label, text },
  onFlagged,
}: FlagButtonProps): ReactNode {
  const { projectId, may } = useProject();
  if (!may("flagClaim")) return null;
  const dialog = (close: () => void): ReactNode => (
    <NoteDialog
      title={`Flag claim ${label}`}
      label="What looks wrong"
      hint="It joins the queue of the lead and the expert."
      submitLabel="Flag it"
      draftName={`flag:${claimId}`}
      onClose={close}
      onSubmit={async (note, requestId) => {
        await call("flagClaim", { projectId, claimId, note, requestId });
        onFlagged?.();
      }}
    >
      <p dir="auto" className="font-serif text-base">
        {text}
      </p>
    </NoteDialog>
  );
  return (
    <DialogButton size="small" aria-label={`Flag ${label}`} dialog={dialog}>
      Flag
    </DialogButton>
  );
}
