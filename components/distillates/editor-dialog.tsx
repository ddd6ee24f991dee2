"use client";

import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button, Key } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { ErrorNotice } from "@/components/ui/error-notice";
import { CONTROL_CLASS } from "@/components/ui/field";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import { useDraft } from "@/components/ui/use-draft";
import { useLoaded } from "@/components/ui/use-loaded";
import type { OutputOf } from "@/lib/server/use-cases";
import { LiveChecks } from "./live-checks";

export interface Edit {
  projectId: string;
  distillateId: string;
  baseVersionId: string;
  text: string;
}

interface EditorDialogProps {
  distillateId: string;
  sourceLabel: string;
  /** Where the cursor starts. */
  line: number;
  onSave: (edit: Edit, requestId: string) => Promise<unknown>;
  onClose: () => void;
}

function goToLine(area: HTMLTextAreaElement | null, line: number): void {
  if (!area) return;
  const offset = area.value.split("\n", line).join("\n").length;
  // A browser scrolls to the cursor only when the field takes focus.
  area.blur();
  area.setSelectionRange(offset, offset);
  area.focus();
}

function Editor(props: EditorDialogProps & { latest: OutputOf<"getDistillateText"> }): ReactNode {
  const { distillateId, line, latest, onSave, onClose } = props;
  const { projectId } = useProject();
  const area = useRef<HTMLTextAreaElement>(null);
  const draft = useDraft(`distillate:${distillateId}`, latest.text);
  // A draft is merged from the version that it began on, however many have been saved since.
  const base = useDraft(`distillate-base:${distillateId}`, latest.versionId);
  const action = useAction();
  const isChanged = draft.text !== latest.text;

  useEffect(() => goToLine(area.current, line), [line]);

  function discard(): void {
    draft.clear();
    base.clear();
  }

  async function save(): Promise<void> {
    const edit = { projectId, distillateId, baseVersionId: base.text, text: draft.text };
    if (!(await action.run(() => onSave(edit, draft.requestId())))) return;
    discard();
    onClose();
  }

  return (
    <div className="space-y-3">
      {latest.isApproved && (
        <Notice tone="warn">
          This distillate is approved. Saving a change lapses the approval.
        </Notice>
      )}
      <div className="grid gap-4 lg:h-[64dvh] lg:grid-cols-[minmax(0,1fr)_19rem] lg:grid-rows-1">
        <textarea
          ref={area}
          aria-label="The distillate’s text"
          spellCheck={false}
          className={clsx(CONTROL_CLASS, "min-h-72 resize-none font-mono text-[0.84rem] leading-6")}
          value={draft.text}
          onChange={(event) => {
            base.setText(base.text);
            draft.setText(event.target.value);
          }}
          onKeyDown={(event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void save();
          }}
        />
        <LiveChecks
          distillateId={distillateId}
          text={draft.text}
          onGoTo={(target) => goToLine(area.current, target)}
        />
      </div>
      <ErrorNotice error={action.error} />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="text-muted flex-1 text-xs">
          {isChanged &&
            "Not saved yet. Your changes stay in this browser until you save or discard them."}
        </p>
        {isChanged && <Button onClick={discard}>Discard my changes</Button>}
        <Button
          variant="primary"
          disabled={!isChanged}
          aria-busy={action.isBusy}
          onClick={() => void save()}
        >
          Save as a new version <Key>Ctrl+Enter</Key>
        </Button>
      </div>
    </div>
  );
}

export function EditorDialog(props: EditorDialogProps): ReactNode {
  const { distillateId, sourceLabel, onClose } = props;
  const { projectId } = useProject();
  const { value, error } = useLoaded(distillateId, () =>
    call("getDistillateText", { projectId, distillateId }),
  );
  return (
    <Dialog title={`Edit the distillate of ${sourceLabel}`} isWide onClose={onClose}>
      <ErrorNotice error={error} />
      {value && <Editor {...props} latest={value} />}
      {!value && !error && <p className="text-muted h-[70dvh]">Loading…</p>}
    </Dialog>
  );
}
