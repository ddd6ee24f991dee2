"use client";

import { useState, type ReactNode } from "react";
import { ClaimFormDialog } from "@/components/claims/claim-dialogs";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { NoteDialog } from "@/components/ui/note-dialog";
import type { PassageInput } from "@/lib/features/chapters/flags/excerpt";

export interface Selection {
  passage: PassageInput;
  words: string;
}

interface SelectionDialogProps {
  chapterId: string;
  selection: Selection;
  onClose: () => void;
}

/** Words selected in a chapter become a flag or, for a lead, a claim that was missed. */
export function SelectionDialog({
  chapterId,
  selection: { passage, words },
  onClose,
}: SelectionDialogProps): ReactNode {
  const { projectId, may } = useProject();
  const [isClaim, setIsClaim] = useState(false);
  const about = { projectId, chapterId, passage };
  const draftName = `${passage.readingId}:${passage.span.join()}`;
  if (isClaim) {
    return (
      <ClaimFormDialog
        title="Add a claim"
        draftName={draftName}
        initial={{ text: words, sourceIds: [] }}
        onSave={(claim) => call("addClaim", { ...about, ...claim })}
        onClose={onClose}
      />
    );
  }
  return (
    <NoteDialog
      title="Flag these words"
      label="What looks wrong"
      hint="It joins the lead’s queue."
      submitLabel="Flag it"
      draftName={`flag:${draftName}`}
      onClose={onClose}
      onSubmit={(note, requestId) => call("flagPassage", { ...about, note, requestId })}
    >
      <p dir="auto" className="font-serif text-base">
        {words}
      </p>
      {may("editClaims") && (
        <Button size="small" onClick={() => setIsClaim(true)}>
          Add them as a claim instead
        </Button>
      )}
    </NoteDialog>
  );
}
