"use client";

import type { ReactNode } from "react";
import { NoteDialog, type NoteDialogProps } from "@/components/ui/note-dialog";
import type { Decided } from "@/lib/features/tasks/decide";
import type { About, TaskCard } from "./desk";
import type { Bench } from "./use-bench";

/** A decision that needs a reason. */
export interface NoteRequest extends Omit<NoteDialogProps, "draftName" | "onSubmit" | "onClose"> {
  name: string;
  send: (input: About & { note: string }) => Promise<Decided>;
}

interface AskForNoteProps<Card extends TaskCard> {
  bench: Bench<Card>;
  /** As it was when the dialog opened. A change behind the dialog is then refused, not decided unseen. */
  task: { id: string; fingerprint: string };
  request: NoteRequest;
  onClose: () => void;
}

export function AskForNote<Card extends TaskCard>(props: AskForNoteProps<Card>): ReactNode {
  const { bench, task, onClose } = props;
  const seen = { taskId: task.id, fingerprint: task.fingerprint };
  const { name, send, ...wording } = props.request;
  return (
    <NoteDialog
      {...wording}
      draftName={`${name}:${task.id}`}
      onClose={onClose}
      onSubmit={(note, requestId) =>
        bench.decide({ name, requestId, send: (about) => send({ ...about, ...seen, note }) })
      }
    />
  );
}
