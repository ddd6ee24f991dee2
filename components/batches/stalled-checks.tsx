"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";

export function StalledChecks(): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  const retry = (
    <Button
      size="small"
      onClick={() => void action.run(() => call("runChecksAgain", { projectId }))}
    >
      Run them again
    </Button>
  );
  return (
    <>
      <Notice
        tone="bad"
        title="The checks stopped before they finished"
        action={may("upload") && retry}
      >
        The results here are from before the last change. If they stop again, the server’s log says
        why.
      </Notice>
      <ErrorNotice error={action.error} />
    </>
  );
}
