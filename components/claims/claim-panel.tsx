"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { DialogButton } from "@/components/ui/dialog-button";
import { Link } from "@/components/ui/link";
import { NoteDialog } from "@/components/ui/note-dialog";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { ClaimRow } from "@/lib/features/chapters/views/claim-row";
import type { ClaimView } from "@/lib/features/chapters/views/claim-view";
import { ClaimFormDialog, HandDialog, VerdictDialog, type ClaimDialogProps } from "./claim-dialogs";
import { ClaimWords } from "./claim-words";
import { EvidenceBox } from "./evidence-box";
import { ClaimBadges, FlagBadge } from "./flag-badge";
import { FlagButton } from "./flag-button";
import { ObjectivePicker } from "./objective-picker";
import { LabelOpinion, VerdictOpinion } from "./opinions";
import type { Evidence } from "./use-evidence";

/** Each badge leads to its task in the workbench. */
export function TaskLinks({
  claim,
  chapterId,
  paths,
}: {
  claim: ClaimRow;
  chapterId: string;
  paths: ProjectPaths;
}): ReactNode {
  return claim.flags.map(({ taskId: task, kind, verdict }) => (
    <Link
      key={task}
      href={
        kind === "judgement"
          ? paths.expertDesk(chapterId, { task })
          : paths.chapterReview(chapterId, { task })
      }
      className="inline-flex min-h-6 items-center"
    >
      <FlagBadge kind={kind} verdict={verdict} />
    </Link>
  ));
}

export function DropDialog({
  claimIds,
  title,
  onClose,
}: {
  claimIds: string[];
  title: string;
  onClose: () => void;
}): ReactNode {
  const { projectId } = useProject();
  return (
    <NoteDialog
      title={title}
      label="Why"
      hint="Dropping is for words that are no claim. They stay in the chapter, and can be restored."
      initialText="It states no fact."
      submitLabel="Drop"
      draftName={`drop:${claimIds[0] ?? ""}`}
      onClose={onClose}
      onSubmit={(note) => call("dropClaims", { projectId, claimIds, note })}
    />
  );
}

interface ClaimPanelProps {
  view: ClaimView;
  evidence: Evidence;
  /** Goes in the line under the claim. */
  link: ReactNode;
}

function Actions({ view: { claim }, evidence }: ClaimPanelProps): ReactNode {
  const { projectId, may } = useProject();
  if (claim.isRejected || claim.isDropped) return null;
  const isInLayer2 = claim.flags.some(({ kind }) => kind === "judgement");
  const mayEdit = may("editClaims") && !isInLayer2 && claim.drafted === null;
  const about = (close: () => void): ClaimDialogProps => {
    return { claim, passage: evidence.chosen, onClose: close };
  };
  const edit = (close: () => void): ReactNode => (
    <ClaimFormDialog
      title={`Edit claim ${claim.label}`}
      draftName={claim.id}
      initial={claim}
      onSave={(edited) =>
        call("editClaim", {
          projectId,
          claimId: claim.id,
          fingerprint: claim.draftFingerprint,
          ...edited,
        })
      }
      onClose={close}
    />
  );
  return (
    <div className="flex flex-wrap gap-1.5">
      {may("judge") && (
        <DialogButton
          size="small"
          variant="primary"
          dialog={(close) => <VerdictDialog {...about(close)} />}
        >
          Give a verdict
        </DialogButton>
      )}
      <FlagButton claim={claim} />
      {may("handOff") && !isInLayer2 && (
        <DialogButton size="small" dialog={(close) => <HandDialog {...about(close)} />}>
          Hand to Layer 2
        </DialogButton>
      )}
      {mayEdit && (
        <>
          <DialogButton size="small" dialog={edit}>
            Edit
          </DialogButton>
          <DialogButton
            size="small"
            dialog={(close) => (
              <DropDialog
                claimIds={[claim.id]}
                title={`Drop claim ${claim.label}`}
                onClose={close}
              />
            )}
          >
            Drop
          </DialogButton>
        </>
      )}
    </div>
  );
}

/** Any claim with its evidence, what people have said of it, and what this person can do with it. */
export function ClaimPanel(props: ClaimPanelProps): ReactNode {
  const { view, evidence, link } = props;
  const { paths } = useProject();
  const { claim, chapter, flagLabel, verdict } = view;
  const badge =
    claim.flags.length > 0 ? (
      <TaskLinks claim={claim} chapterId={chapter.id} paths={paths} />
    ) : (
      <ClaimBadges claim={claim} />
    );
  return (
    <>
      <ClaimWords view={view} badge={badge}>
        <ObjectivePicker view={view} />
        {link}
      </ClaimWords>
      <EvidenceBox key={claim.id} view={view} evidence={evidence} />
      {flagLabel && <LabelOpinion label={flagLabel} />}
      {verdict && <VerdictOpinion verdict={verdict} />}
      <Actions {...props} />
    </>
  );
}
