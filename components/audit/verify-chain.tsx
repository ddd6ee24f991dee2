"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import type { ChainResult } from "@/lib/features/audit/verify-chain";
import { plural } from "@/lib/text/plural";

export function VerifyChain(): ReactNode {
  const { projectId } = useProject();
  const action = useAction();
  const [result, setResult] = useState<ChainResult | null>(null);
  const verify = async (): Promise<void> => setResult(await call("verifyAuditLog", { projectId }));

  if (result?.isIntact === false) {
    return (
      <Notice tone="bad" title="The log has been altered">
        Event {result.brokenAt} is missing, or does not match its seal. Tell whoever runs this
        server.
      </Notice>
    );
  }
  const button = (
    <Button size="small" aria-busy={action.isBusy} onClick={() => void action.run(verify)}>
      Check the seals
    </Button>
  );
  return (
    <>
      <Notice tone={result ? "good" : "open"} action={button}>
        {result
          ? `The seals of all ${plural(result.events, "event")} hold.`
          : "Each event is sealed together with the one before it, so that altering one shows."}
        {result?.purged && ` The details of ${result.purged} of them were purged.`}
      </Notice>
      <ErrorNotice error={action.error} />
    </>
  );
}
