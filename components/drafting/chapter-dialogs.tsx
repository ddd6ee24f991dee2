"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { LoadingDialog } from "./loading-dialog";
import { ModelForm, type ModelFormProps } from "./model-form";

interface ChapterDialogProps {
  chapterId: string;
  onStarted: (runId: string) => void;
  onClose: () => void;
}

type ModelDialogProps = Omit<ModelFormProps, "model" | "children"> & {
  title: string;
  about: string;
};

function ModelDialog({ title, about, ...form }: ModelDialogProps): ReactNode {
  const { projectId } = useProject();
  return (
    <LoadingDialog
      title={title}
      load={() => call("getModel", { projectId })}
      onClose={form.onClose}
    >
      {({ model }) => (
        <>
          <p className="mb-4">{about}</p>
          <ModelForm {...form} model={model} />
        </>
      )}
    </LoadingDialog>
  );
}

export function ScanDialog({ chapterId, onStarted, onClose }: ChapterDialogProps): ReactNode {
  const { projectId } = useProject();
  return (
    <ModelDialog
      title="Scan for claims"
      about="A model looks for claims that the chapter’s list lacks. Nothing is added until a person adds it."
      sends="The sentences that are not claims yet"
      submitLabel="Scan"
      fileHint="It needs a list named claims, each in the chapter’s own words."
      onClose={onClose}
      onStart={async (request) => {
        onStarted((await call("startScan", { ...request, projectId, chapterId })).runId);
      }}
    />
  );
}

/** For every open flag of the chapter, unless `claimId` names one. */
export function SuggestionsDialog(props: ChapterDialogProps & { claimId?: string }): ReactNode {
  const { chapterId, claimId, onStarted, onClose } = props;
  const { projectId } = useProject();
  return (
    <ModelDialog
      title={claimId ? "Ask for a suggestion" : "Ask for suggestions"}
      about="A model suggests a type, a reason and the four checks. It fills in nothing for you."
      sends={`${claimId ? "The claim" : "Each flagged claim"}, its paragraph, its evidence and the objectives`}
      submitLabel="Ask"
      fileHint={`It needs a taxonomy_type and a reason${claimId ? "" : " for each claim_id"}.`}
      onClose={onClose}
      onStart={async (request) => {
        const started = await call("startSuggestions", {
          ...request,
          projectId,
          chapterId,
          claimId,
        });
        onStarted(started.runId);
      }}
    />
  );
}
