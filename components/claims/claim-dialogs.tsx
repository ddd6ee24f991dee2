"use client";

// What can be done to any claim from outside a workbench.
import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { TextArea, TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { useDraft } from "@/components/ui/use-draft";
import type { PassageInput } from "@/lib/features/chapters/flags/excerpt";
import { STATUSES } from "@/lib/features/chapters/layer-2/statuses";
import { TAXONOMY, type TaxonomyType } from "@/lib/features/chapters/taxonomy";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";
import { ChoiceGrid } from "./choice-fields";
import { suggestionLabel, useVerdictDraft } from "./verdict-form";

export interface ClaimDialogProps {
  claim: ClaimView["claim"];
  /** The evidence in view. */
  passage: PassageInput | undefined;
  onClose: () => void;
}

function Words({ text }: { text: string }): ReactNode {
  return (
    <p dir="auto" className="font-serif text-base">
      {text}
    </p>
  );
}

export function HandDialog({ claim, passage, onClose }: ClaimDialogProps): ReactNode {
  const { projectId } = useProject();
  const type = useDraft(`type:${claim.id}`);
  const reason = useDraft(`reason:${claim.id}`);
  async function hand(): Promise<void> {
    const label = {
      type: type.text as TaxonomyType,
      note: reason.text,
      requestId: reason.requestId(),
    };
    await call("handClaimToLayer2", { projectId, claimId: claim.id, passage, ...label });
    for (const draft of [type, reason]) draft.clear();
    onClose();
  }
  return (
    <Dialog title={`Hand claim ${claim.label} to Layer 2`} onClose={onClose}>
      <Form submitLabel="Hand it on" onSubmit={hand} onCancel={onClose}>
        <Words text={claim.text} />
        <ChoiceGrid legend="What kind of fault might it be?" choices={TAXONOMY} draft={type} />
        <TextField
          required
          label="Reason, in one line"
          value={reason.text}
          onChange={(event) => reason.setText(event.target.value)}
        />
      </Form>
    </Dialog>
  );
}

export function VerdictDialog({ passage, onClose, ...props }: ClaimDialogProps): ReactNode {
  const { projectId } = useProject();
  const [claim] = useState(props.claim);
  const draft = useVerdictDraft(claim.id);
  const { reason, suggestion } = draft;
  async function give(): Promise<void> {
    const about = { projectId, claimId: claim.id, fingerprint: claim.judgementFingerprint };
    await call("judgeClaim", { ...about, ...draft.input, passage, requestId: reason.requestId() });
    draft.clear();
    onClose();
  }
  return (
    <Dialog title={`Your verdict on claim ${claim.label}`} onClose={onClose}>
      <Form submitLabel="Give this verdict" onSubmit={give} onCancel={onClose}>
        <Words text={claim.text} />
        <ChoiceGrid legend="Status" choices={STATUSES} draft={draft.status} />
        <TextArea
          required
          rows={2}
          label="Reason"
          value={reason.text}
          onChange={(event) => reason.setText(event.target.value)}
        />
        <TextArea
          rows={2}
          required={draft.needsSuggestion}
          label={suggestionLabel(draft)}
          value={suggestion.text}
          onChange={(event) => suggestion.setText(event.target.value)}
        />
      </Form>
    </Dialog>
  );
}

interface ClaimFormProps {
  title: string;
  draftName: string;
  initial: { text: string; sourceIds: string[] };
  onSave: (claim: { text: string; sourceIds: string[] }) => Promise<unknown>;
  onClose: () => void;
}

/** For adding a claim and for editing one. */
export function ClaimFormDialog({
  title,
  draftName,
  initial,
  onSave,
  onClose,
}: ClaimFormProps): ReactNode {
  const text = useDraft(`claim:${draftName}`, initial.text);
  const cites = useDraft(`cites:${draftName}`, initial.sourceIds.join(", "));
  async function save(): Promise<void> {
    const sourceIds = cites.text.split(/[,;]/).map((id) => id.trim());
    await onSave({ text: text.text, sourceIds: sourceIds.filter(Boolean) });
    for (const draft of [text, cites]) draft.clear();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submitLabel="Save the claim" onSubmit={save} onCancel={onClose}>
        <TextArea
          data-autofocus
          required
          label="The claim"
          hint="This is what is checked. To change the chapter’s own words, flag the claim and correct it."
          className="font-serif text-base"
          value={text.text}
          onChange={(event) => text.setText(event.target.value)}
        />
        <TextField
          label="The sources that it cites"
          hint="Their ids, with commas between them."
          value={cites.text}
          onChange={(event) => cites.setText(event.target.value)}
        />
      </Form>
    </Dialog>
  );
}
