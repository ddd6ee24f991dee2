"use client";

import { diffWords } from "diff";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ChangedWords, Changes } from "@/components/ui/changed-words";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, TextArea, TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/status";
import { submitOnEnter } from "@/components/ui/submit-on-enter";
import { useDraft } from "@/components/ui/use-draft";
import type { Bench } from "@/components/workbench/use-bench";
import { TAXONOMY } from "@/lib/features/chapters/taxonomy";
import type { PlaceView } from "@/lib/features/chapters/views/claim-view";
import type { ChapterCard, ClaimCard } from "@/lib/features/chapters/views/get-chapter-card";
import { ChoiceGrid } from "./choice-fields";
import type { LabelDraft } from "./label-form";
import { VerdictOpinion } from "./opinions";
import type { Evidence } from "./use-evidence";

export type ChangeKind = "correct" | "reject";

interface ChangeDialogProps {
  kind: ChangeKind;
  bench: Bench<ChapterCard>;
  card: ClaimCard;
  label: LabelDraft;
  evidence: Evidence;
  onChoosePlace: () => void;
  onClose: () => void;
}

function Preview({ place, replacement }: { place: PlaceView; replacement: string }): ReactNode {
  return (
    <p
      dir="auto"
      className="border-line bg-canvas rounded-lg border p-3 font-serif text-base leading-relaxed"
    >
      <span className="text-muted">{place.before}</span>
      {replacement === "" ? (
        <ChangedWords text={place.readsNow} isAdded={false} />
      ) : (
        <Changes parts={diffWords(place.readsNow, replacement)} />
      )}
      <span className="text-muted">{place.after}</span>
    </p>
  );
}

/** Saving it confirms the passage that it shows. The chapter changes there and nowhere else. */
export function ChangeDialog(props: ChangeDialogProps): ReactNode {
  const { kind, bench, label, evidence, onChoosePlace, onClose } = props;
  // As it was when the dialog opened. A change behind the dialog is then refused, not made unseen.
  const [{ task, claim, place, chapter, verdict, isCited }] = useState(props.card);
  const [isLabelled] = useState(label.chosenType !== undefined || task.kind === "suggestion");
  const [editsText, setEditsText] = useState(place !== null);
  const [cites, setCites] = useState(false);
  const wording = useDraft(`wording:${task.id}`, claim.text);
  const replacement = useDraft(
    `replacement:${task.id}:${place?.span.join() ?? ""}`,
    place?.readsNow,
  );

  const edited = editsText ? place : null;
  const isCorrecting = kind === "correct";
  // A claim that paraphrases the chapter has words of its own to correct.
  const hasOwnWords =
    edited === null ||
    edited.placement === "guessed" ||
    (claim.origin === "list" && edited.readsNow !== claim.text);
  const first = edited ? replacement : wording;

  async function save(): Promise<void> {
    const given = {
      taskId: task.id,
      fingerprint: task.fingerprint,
      type: label.chosenType,
      checks: label.checks,
      note: label.reason.text,
      // A passage that a search only suggested is no evidence until a person takes it up.
      passage: isCited || cites || evidence.origin !== "closest" ? evidence.chosen : undefined,
      seenWording: claim.text,
      confirmed: edited?.passage ?? null,
    };
    const words = {
      wording: hasOwnWords ? wording.text : replacement.text,
      replacement: replacement.text,
    };
    await bench.decide({
      name: kind,
      send: (about) =>
        isCorrecting
          ? call("correctClaim", { ...about, ...given, ...words, cites })
          : call("rejectClaim", { ...about, ...given }),
    });
    for (const draft of [label, wording, replacement]) draft.clear();
    onClose();
  }

  const field = (name: string, draft: typeof wording): ReactNode => (
    <TextArea
      data-autofocus={draft === first || undefined}
      required
      label={name}
      className="font-serif text-base"
      value={draft.text}
      onChange={(event) => draft.setText(event.target.value)}
      onKeyDown={submitOnEnter}
    />
  );
  return (
    <Dialog
      isBesideSource
      title={`${isCorrecting ? "Correct" : "Reject"} claim ${claim.label}`}
      onClose={onClose}
    >
      <Form
        submitLabel={isCorrecting ? "Save the correction" : "Reject the claim"}
        onSubmit={save}
        onCancel={onClose}
      >
        {task.kind === "suggestion" && verdict && <VerdictOpinion verdict={verdict} />}
        {chapter.readingId !== null && (
          <div className="space-y-2">
            <div className="flex flex-wrap items-center justify-between gap-2">
              {place ? (
                <Checkbox
                  label={isCorrecting ? "Change the chapter here" : "Take this out of the chapter"}
                  hint={place.section}
                  checked={editsText}
                  onChange={(event) => setEditsText(event.target.checked)}
                />
              ) : (
                <p className="min-w-0 flex-1">
                  It was not found in the chapter, so the text stays as it is.
                </p>
              )}
              <Button size="small" onClick={onChoosePlace}>
                {place ? "Choose other words" : "Choose its words"}
              </Button>
            </div>
            {edited?.placement === "guessed" && (
              <Notice tone="unknown">
                The claim only resembles these words. Check that they are the right ones.
              </Notice>
            )}
            {edited && (
              <Preview place={edited} replacement={isCorrecting ? replacement.text : ""} />
            )}
          </div>
        )}
        {isCorrecting && edited && field("The chapter should read", replacement)}
        {isCorrecting && hasOwnWords && field("The claim should read", wording)}
        {isCorrecting && !isCited && evidence.current && (
          <Checkbox
            label={`Cite ${evidence.current.source.label} for it`}
            checked={cites}
            onChange={(event) => setCites(event.target.checked)}
          />
        )}
        {!isLabelled && (
          <ChoiceGrid legend="What kind of fault is it?" choices={TAXONOMY} draft={label.type} />
        )}
        <TextField
          data-autofocus={!isCorrecting || undefined}
          required
          label="Reason, in one line"
          value={label.reason.text}
          onChange={(event) => label.reason.setText(event.target.value)}
        />
      </Form>
    </Dialog>
  );
}
