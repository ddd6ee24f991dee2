"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button, buttonClass } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { useAction } from "@/components/ui/use-action";
import type { VersionView } from "@/lib/features/sources/get-source";
import { WithdrawButton } from "./withdraw-button";

export function VersionActions({
  label,
  version,
}: {
  label: string;
  version: VersionView;
}): ReactNode {
  const { projectId, paths, may } = useProject();
  const action = useAction();
  const { id: versionId, number, standing } = version;
  const isAdmitted = standing === "admitted";

  return (
    <>
      <ErrorNotice error={action.error} />
      <a href={paths.download("sourceFile", { versionId })} className={buttonClass()}>
        Download
      </a>
      <WithdrawButton label={label} version={version}>
        Withdraw
      </WithdrawButton>
      {may("admit") && !isAdmitted && (
        <Button
          variant={standing === "candidate" ? "primary" : "plain"}
          aria-busy={action.isBusy}
          onClick={() => void action.run(() => call("admitSource", { projectId, versionId }))}
        >
          Admit version {number}
        </Button>
      )}
    </>
  );
}
