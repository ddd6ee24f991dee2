"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button, buttonClass } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { NoteDialog } from "@/components/ui/note-dialog";
import { useAction } from "@/components/ui/use-action";
import type { VersionView } from "@/lib/features/sources/get-source";

export function VersionActions({
  label,
  version,
}: {
  label: string;
  version: VersionView;
}): ReactNode {
  const { projectId, paths, may } = useProject();
  const action = useAction();
  const [isWithdrawing, setWithdrawing] = useState(false);
  const { id: versionId, number, standing } = version;
  const isAdmitted = standing === "admitted";

  return (
    <>
      <ErrorNotice error={action.error} />
      <a href={paths.download("sourceFile", { versionId })} className={buttonClass()}>
        Download
      </a>
      {may("admit") && (isAdmitted || standing === "candidate") && (
        <Button variant="danger" onClick={() => setWithdrawing(true)}>
          Withdraw
        </Button>
      )}
      {may("admit") && !isAdmitted && (
        <Button
          variant={standing === "candidate" ? "primary" : "plain"}
          aria-busy={action.isBusy}
          onClick={() => void action.run(() => call("admitSource", { projectId, versionId }))}
        >
          Admit version {number}
        </Button>
      )}
      {isWithdrawing && (
        <NoteDialog
          title={`Withdraw version ${number} of ${label}`}
          label="Reason"
          hint="It goes in the audit log."
          submitLabel="Withdraw"
          draftName={`withdraw:${versionId}`}
          onSubmit={(reason) => call("withdrawSource", { projectId, versionId, reason })}
          onClose={() => setWithdrawing(false)}
        >
          <p>
            {isAdmitted
              ? "Its quotes will wait for a source, claims that cite only it will become gaps, and any approval that covers it will lapse."
              : "Nothing rests on this version yet."}{" "}
            It stays on the record and can be admitted later.
          </p>
        </NoteDialog>
      )}
    </>
  );
}
