import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import type { ReportedFile } from "@/lib/features/uploads/get-upload-report";
import { FILE_KINDS } from "@/lib/formats/intake/kinds";
import { KIND_MEANINGS, KIND_NAMES } from "./words";

interface CorrectDialogProps {
  file: ReportedFile;
  /** Gets a sentence or two on what was done. */
  onDone: (outcome: string) => void;
  onClose: () => void;
}

function consequenceFor({ target, outcome, kind }: ReportedFile): string | null {
  if (kind === "tiers" && outcome === "added") {
    return "The tiers that it set will stay. Change them on each source’s page.";
  }
  if (!target || outcome === "needsConsent" || outcome === "attachment") return null;
  if (target.kind === "source") {
    if (target.standing === "withdrawn") return null;
    return `This version of ${target.label} will be withdrawn, and whatever rests on it checked again.`;
  }
  if (target.kind === "distillate") {
    return `It will no longer be the distillate of ${target.label}. That is refused if its review has begun.`;
  }
  const part = kind === "claims" ? "list of claims" : "text";
  return `It will no longer be the ${part} of “${target.label}”. That is refused if work rests on it.`;
}

export function CorrectDialog({ file, onDone, onClose }: CorrectDialogProps): ReactNode {
  const { projectId } = useProject();
  const action = useAction();
  const [takenAs, setTakenAs] = useState(FILE_KINDS.find((kind) => kind === file.kind));
  const isChanged = takenAs !== file.kind || file.outcome === "refused";
  const consequence = isChanged && consequenceFor(file);

  async function correct(): Promise<void> {
    if (!takenAs) return;
    const { effect } = await call("correctUploadFile", {
      projectId,
      uploadFileId: file.id,
      takenAs,
    });
    onDone(`${file.path} is now taken as: ${KIND_NAMES[takenAs].toLowerCase()}. ${effect ?? ""}`);
    onClose();
  }

  return (
    <Dialog title="What is this file?" onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          void action.run(correct);
        }}
      >
        <fieldset className="min-w-0">
          <legend className="text-muted mb-2 wrap-anywhere">{file.path}</legend>
          {FILE_KINDS.map((kind) => (
            <label key={kind} className="flex items-start gap-2.5 py-1.5">
              <input
                type="radio"
                name="kind"
                className="mt-0.5 shrink-0"
                data-autofocus={kind === file.kind || undefined}
                checked={kind === takenAs}
                onChange={() => setTakenAs(kind)}
              />
              <span>
                <span className="font-medium">{KIND_NAMES[kind]}</span>
                <span className="text-muted block text-xs">{KIND_MEANINGS[kind]}</span>
              </span>
            </label>
          ))}
        </fieldset>
        {consequence && !action.error && <Notice tone="warn">{consequence}</Notice>}
        <ErrorNotice error={action.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button
            type="submit"
            variant="primary"
            aria-busy={action.isBusy}
            disabled={!takenAs || !isChanged}
          >
            Change it
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
