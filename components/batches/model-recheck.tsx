"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { ModelNotice } from "@/components/runs/model-notice";
import { useProject } from "@/components/shell/project-context";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { ButtonLink } from "@/components/ui/button";
import { call, newRequestId } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import type { BatchView } from "@/lib/features/batches/get-batch";
import type { ModelRechecking } from "@/lib/features/batches/model-recheck/rechecks-for-model";
import { plural } from "@/lib/text/plural";

export function describeModelRechecking({ modelRechecking }: BatchView): string | null {
  if (modelRechecking?.runId) return "the model is at work";
  const left = modelRechecking?.leftToPerson ?? 0;
  return left > 0 ? `the model could not tell on ${left}, which a person must do` : null;
}

interface RecheckDialogProps extends ModelRechecking {
  batchId: string;
  onClose: () => void;
}

function RecheckDialog({ batchId, model, canTake, onClose }: RecheckDialogProps): ReactNode {
  const { projectId, paths } = useProject();
  const router = useRouter();
  const [requestId] = useState(newRequestId);
  const notice = (
    <ModelNotice model={model} sends="Each quote, its findings and the paragraphs round it" />
  );
  async function start(): Promise<void> {
    const { runId } = await call("startModelRecheck", { projectId, batchId, requestId });
    router.push(paths.run(runId));
  }
  return (
    <Dialog title="Have the model recheck" onClose={onClose}>
      {model ? (
        <Form
          submitLabel={`Recheck ${plural(canTake, "quote")}`}
          onSubmit={start}
          onCancel={onClose}
        >
          <p>
            It sees nobody’s verdict, and its own counts as a person’s would: a quote that it fails
            must be removed. Where it cannot tell, a person rechecks. The approval will name it.
          </p>
          {notice}
        </Form>
      ) : (
        notice
      )}
    </Dialog>
  );
}

export function ModelRecheck({ batch: { id, modelRechecking } }: { batch: BatchView }): ReactNode {
  const { may, paths } = useProject();
  if (modelRechecking?.runId) {
    return (
      <ButtonLink size="small" href={paths.run(modelRechecking.runId)}>
        See the run
        <AutoRefresh />
      </ButtonLink>
    );
  }
  if (!modelRechecking || modelRechecking.canTake === 0 || !may("assign")) return null;
  return (
    <DialogButton
      size="small"
      dialog={(close) => <RecheckDialog {...modelRechecking} batchId={id} onClose={close} />}
    >
      Ask the model
    </DialogButton>
  );
}
