"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import { plural } from "@/lib/text/plural";

export function AdmitFetched({ versionIds }: { versionIds: string[] }): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  if (versionIds.length === 0) return null;
  const admit = (
    <Button
      size="small"
      aria-busy={action.isBusy}
      onClick={() => void action.run(() => call("admitSources", { projectId, versionIds }))}
    >
      Admit the {plural(versionIds.length, "candidate")} on this page
    </Button>
  );
  return (
    <>
      <Notice tone="open" action={may("admit") && admit}>
        Quotes and claims are checked against a page only once a coordinator has admitted it.
      </Notice>
      <ErrorNotice error={action.error} />
    </>
  );
}
