"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { ChoiceGrid } from "@/components/claims/choice-fields";
import { DropDialog } from "@/components/claims/claim-panel";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { DialogButton } from "@/components/ui/dialog-button";
import { ErrorNotice } from "@/components/ui/error-notice";
import { CONTROL_CLASS } from "@/components/ui/field";
import { NoteDialog } from "@/components/ui/note-dialog";
import { useAction } from "@/components/ui/use-action";
import { useDraft } from "@/components/ui/use-draft";
import { isFlagKind } from "@/lib/features/chapters/flag-kinds";
import { TAXONOMY, TAXONOMY_TYPES } from "@/lib/features/chapters/taxonomy";
import type { ClaimRow, ClaimTask } from "@/lib/features/chapters/views/claim-row";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import { plural } from "@/lib/text/plural";

const WORDS = {
  dismissFlags: { verb: "Dismiss", label: "Why they need nothing more", to: "" },
  handFlagsToLayer2: { verb: "Hand", label: "Reason, in one line", to: " to Layer 2" },
};

interface FlagsDialogProps {
  useCase: keyof typeof WORDS;
  chapterId: string;
  flags: ClaimTask[];
  onDone: () => void;
  onClose: () => void;
}

function FlagsDialog({ useCase, chapterId, flags, onDone, onClose }: FlagsDialogProps): ReactNode {
  const { projectId } = useProject();
  const typeDraft = useDraft(`bulk-type:${chapterId}`);
  const { verb, label, to } = WORDS[useCase];
  const title = `${verb} ${plural(flags.length, "flag")}${to}`;
  const needsType = useCase === "handFlagsToLayer2" || flags.some(({ kind }) => kind === "flag");
  async function decide(note: string, requestId: string): Promise<void> {
    const type = TAXONOMY_TYPES.find((name) => needsType && name === typeDraft.text);
    await call(useCase, { projectId, chapterId, flags, type, note, requestId });
    typeDraft.clear();
    onDone();
  }
  return (
    <NoteDialog
      title={title}
      label={label}
      hint="Each gets this same answer, and can be undone on its own."
      submitLabel={title}
      draftName={`${useCase}:${chapterId}`}
      onClose={onClose}
      onSubmit={decide}
    >
      {needsType && (
        <ChoiceGrid legend="What kind of fault is it?" choices={TAXONOMY} draft={typeDraft} />
      )}
    </NoteDialog>
  );
}

interface BulkActionsProps {
  chapter: ChapterView;
  ticked: ClaimRow[];
  onDone: () => void;
}

export function BulkActions({ chapter, ticked, onDone }: BulkActionsProps): ReactNode {
  const { projectId, may } = useProject();
  const tying = useAction();
  const claimIds = ticked.map(({ id }) => id);
  const flags = ticked
    .flatMap((claim) => claim.flags)
    .filter(({ kind, state }) => isFlagKind(kind) && state === "open");
  const flagsButton = (useCase: FlagsDialogProps["useCase"]): ReactNode => (
    <DialogButton
      size="small"
      dialog={(onClose) => (
        <FlagsDialog {...{ useCase, flags, onDone, onClose }} chapterId={chapter.id} />
      )}
    >
      {WORDS[useCase].verb} {plural(flags.length, "flag")}
      {WORDS[useCase].to}
    </DialogButton>
  );
  async function tie(objective: string): Promise<void> {
    await call("tieToObjective", { projectId, claimIds, objective });
    onDone();
  }
  return (
    <>
      {flags.length > 0 && may("handOff") && flagsButton("handFlagsToLayer2")}
      {flags.length > 0 && may("dismissFlag") && flagsButton("dismissFlags")}
      {chapter.objectives.length > 0 && (
        <select
          aria-label="Tie them to an objective"
          className={clsx(CONTROL_CLASS, "w-44 px-2! py-1.5! text-[0.8125rem]")}
          value=""
          onChange={({ target: { value } }) => void tying.run(() => tie(value))}
        >
          <option value="">Tie to an objective</option>
          {chapter.objectives.map(({ label, text }) => (
            <option key={label} value={text}>
              {label}: {text}
            </option>
          ))}
        </select>
      )}
      {may("editClaims") && (
        <DialogButton
          size="small"
          dialog={(onClose) => (
            <DropDialog
              claimIds={claimIds}
              title={`Drop ${plural(claimIds.length, "claim")}`}
              onClose={onClose}
            />
          )}
        >
          Drop
        </DialogButton>
      )}
      <ErrorNotice error={tying.error} />
    </>
  );
}
