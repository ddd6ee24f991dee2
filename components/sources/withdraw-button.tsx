"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { DialogButton } from "@/components/ui/dialog-button";
import { NoteDialog } from "@/components/ui/note-dialog";
import type { VersionView } from "@/lib/features/sources/get-source";

interface WithdrawButtonProps {
  label: string;
  version: VersionView;
  size?: "small";
  suggestedReason?: string;
  children: ReactNode;
}

/** Shows nothing to those who may not withdraw, or for a version that is out of use. */
export function WithdrawButton(props: WithdrawButtonProps): ReactNode {
  const { label, version, size, suggestedReason, children } = props;
  const { projectId, may } = useProject();
  const { id: versionId, number, standing } = version;
  if (!may("admit") || (standing !== "admitted" && standing !== "candidate")) return null;

  const dialog = (close: () => void): ReactNode => (
    <NoteDialog
      title={`Withdraw version ${number} of ${label}`}
      label="Reason"
      hint="It goes in the audit log."
      submitLabel="Withdraw"
      draftName={`withdraw:${versionId}`}
      initialText={suggestedReason}
      onSubmit={(reason) => call("withdrawSource", { projectId, versionId, reason })}
      onClose={close}
    >
      <p>
        {standing === "admitted"
          ? "Its quotes will wait for a source, claims that cite only it will become gaps, and any approval that covers it will lapse."
          : "Nothing rests on this version yet."}{" "}
        It stays on the record and can be admitted later.
      </p>
    </NoteDialog>
  );
  return (
    <DialogButton variant="danger" size={size} dialog={dialog}>
      {children}
    </DialogButton>
  );
}
