"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { DialogButton } from "@/components/ui/dialog-button";
import { Checkbox, TextArea } from "@/components/ui/field";
import type { FormValues } from "@/components/ui/form";
import { Notice } from "@/components/ui/status";
import { BatchSelect, NEW_BATCH, type OpenBatch } from "@/components/uploads/batch-select";
import type { Replaced } from "@/lib/features/batches/drafting/draft-target";
import type { DraftOptions } from "@/lib/features/batches/drafting/get-draft-options";
import { LoadingDialog } from "./loading-dialog";
import { ModelForm, type ModelRequest } from "./model-form";

interface DraftFormProps {
  sourceId: string;
  options: DraftOptions;
  batches: OpenBatch[];
  onClose: () => void;
}

export function describeReplaced({ version, by, isApproved }: Replaced): string {
  const lapse = isApproved ? " The approval of its batch will lapse." : "";
  return `Version ${version}, saved by ${by}, stays in the history. The draft keeps none of its repairs.${lapse}`;
}

function BriefFields({ objective, conceptList, maySwayModel }: DraftOptions): ReactNode {
  return (
    <>
      <TextArea
        required
        rows={2}
        name="objective"
        label="Objective"
        hint="What this source was gathered for."
        defaultValue={objective}
      />
      <TextArea
        rows={2}
        name="concepts"
        label="Concepts"
        hint={`One a line. ${conceptList ? `Leave it empty to use ${conceptList}.` : "It may be left empty."}`}
      />
      {maySwayModel && (
        <Notice tone="warn">
          Screening found text here that may be aimed at a model. It could sway the draft’s prose,
          though it cannot make a quote pass.
        </Notice>
      )}
    </>
  );
}

function DraftForm({ sourceId, options, batches, onClose }: DraftFormProps): ReactNode {
  const { projectId, paths } = useProject();
  const router = useRouter();
  const [batchId, setBatchId] = useState(NEW_BATCH);
  const { model, replaces, isInBatch } = options;

  async function start(request: ModelRequest, { text }: FormValues): Promise<void> {
    const { runId } = await call("startDraft", {
      ...request,
      projectId,
      sourceId,
      objective: text("objective"),
      concepts: text("concepts").split(/\r?\n/),
      batchId: batchId || null,
      replaces: text("replaces") || null,
    });
    router.push(paths.run(runId));
  }

  return (
    <ModelForm
      model={model}
      sends="The whole source, the objective, the concepts and the project’s seed claims"
      submitLabel="Draft"
      fileHint="It needs a field for each of the nine sections, such as findings and quote_bank."
      onStart={start}
      onClose={onClose}
    >
      {(isOutside) => (
        <>
          {!isOutside && <BriefFields {...options} />}
          {!isInBatch && <BatchSelect batches={batches} value={batchId} onChange={setBatchId} />}
          {replaces && (
            <Checkbox
              required
              name="replaces"
              value={replaces.fingerprint}
              label="Replace the distillate in use"
              hint={describeReplaced(replaces)}
            />
          )}
        </>
      )}
    </ModelForm>
  );
}

interface DraftButtonProps {
  sourceId: string;
  label: string;
  /** The small one stands in a list of sources. */
  size?: "small";
}

export function DraftButton({ sourceId, label, size }: DraftButtonProps): ReactNode {
  const { projectId, may } = useProject();
  if (!may("startRun")) return null;
  const load = (): Promise<[DraftOptions, OpenBatch[]]> =>
    Promise.all([
      call("getDraftOptions", { projectId, sourceId }),
      call("listOpenBatches", { projectId }),
    ]);
  const dialog = (onClose: () => void): ReactNode => (
    <LoadingDialog title={`Draft a distillate of ${label}`} load={load} onClose={onClose}>
      {([options, batches]) => <DraftForm {...{ sourceId, options, batches, onClose }} />}
    </LoadingDialog>
  );
  return (
    <DialogButton size={size} aria-label={size && `Draft a distillate of ${label}`} dialog={dialog}>
      {size ? "Draft" : "Draft a distillate"}
    </DialogButton>
  );
}
