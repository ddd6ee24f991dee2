"use client";

import type { ReactNode } from "react";
import { Button, Key } from "./button";
import { Dialog } from "./dialog";
import { ErrorNotice } from "./error-notice";
import { TextArea } from "./field";
import { submitOnEnter } from "./submit-on-enter";
import { useAction } from "./use-action";
import { useDraft } from "./use-draft";

export interface NoteDialogProps {
  title: string;
  label: string;
  hint?: string;
  submitLabel: string;
  /** Names the draft, so that the text is found again after a reload. */
  draftName: string;
  initialText?: string;
  isOptional?: boolean;
  /** What the note is about, shown above it. */
  children?: ReactNode;
  onSubmit: (text: string, requestId: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for a reason, a comment or any other short text, and keeps it until the server has it. */
export function NoteDialog(props: NoteDialogProps): ReactNode {
  const { title, label, hint, submitLabel, isOptional, children, onSubmit, onClose } = props;
  const draft = useDraft(props.draftName, props.initialText);
  const action = useAction();

  async function submit(): Promise<void> {
    if (await action.run(() => onSubmit(draft.text, draft.requestId()))) {
      draft.clear();
      onClose();
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        {children}
        <TextArea
          data-autofocus
          label={label}
          hint={hint}
          required={!isOptional}
          value={draft.text}
          onChange={(event) => {
            draft.setText(event.target.value);
          }}
          onFocus={({ target }) => {
            // Suggested words give way to whatever the person types.
            if (target.value === props.initialText) target.select();
          }}
          onKeyDown={submitOnEnter}
        />
        <ErrorNotice error={action.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" aria-busy={action.isBusy}>
            {submitLabel} <Key>Enter</Key>
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
