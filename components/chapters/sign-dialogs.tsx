"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, TextArea } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { NoteDialog } from "@/components/ui/note-dialog";
import { useDraft } from "@/components/ui/use-draft";
import { SIGN_OFF_POINTS } from "@/lib/features/chapters/signing/points";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import { plural } from "@/lib/text/plural";
import { LeftInDoubt } from "./left-in-doubt";

interface SignProps {
  chapter: ChapterView;
  onClose: () => void;
}

export function CloseLayer1Dialog({ chapter, onClose }: SignProps): ReactNode {
  const { projectId } = useProject();
  // Held from the moment the dialog opened, so that a refresh behind it cannot change what is signed.
  const [{ id: chapterId, fingerprint, handed }] = useState(chapter);
  return (
    <NoteDialog
      isOptional
      title="Close Layer 1"
      label="A note for the expert, if you have one"
      submitLabel="Close Layer 1"
      draftName={`close:${chapterId}`}
      onClose={onClose}
      onSubmit={(note) => call("closeLayer1", { projectId, chapterId, fingerprint, note })}
    >
      <p>
        The chapter goes to an expert{" "}
        {handed > 0
          ? `with the ${plural(handed, "claim")} in Layer 2.`
          : "although no claim was handed on."}{" "}
        Closing says that the lead’s review is done. It does not say that the chapter is correct.
      </p>
    </NoteDialog>
  );
}

export function SignOffDialog({ chapter, onClose }: SignProps): ReactNode {
  const { projectId } = useProject();
  const [{ id: chapterId, fingerprint, title }] = useState(chapter);
  const note = useDraft(`sign-off:${chapterId}`);
  return (
    <Dialog title="Sign the chapter off" onClose={onClose}>
      <Form
        submitLabel="Sign off"
        onCancel={onClose}
        onSubmit={async ({ ticked }) => {
          await call("signOffChapter", {
            projectId,
            chapterId,
            fingerprint,
            points: ticked("point"),
            note: note.text,
          });
          note.clear();
          onClose();
        }}
      >
        <p>
          Your name goes on “<bdi>{title}</bdi>” with its corrections, exactly as it is now.
        </p>
        <LeftInDoubt chapter={chapter} />
        <fieldset>
          <legend className="eyebrow mb-1">You have found that</legend>
          {Object.entries(SIGN_OFF_POINTS).map(([key, point]) => (
            <Checkbox key={key} name="point" value={key} label={point} />
          ))}
        </fieldset>
        <TextArea
          rows={2}
          label="A note, if you have one"
          value={note.text}
          onChange={(event) => note.setText(event.target.value)}
        />
      </Form>
    </Dialog>
  );
}
