"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { DialogButton } from "@/components/ui/dialog-button";
import { EditorDialog } from "./editor-dialog";

export function EditButton(props: { distillateId: string; sourceLabel: string }): ReactNode {
  const { may } = useProject();
  if (!may("repair")) return null;
  const editor = (close: () => void): ReactNode => (
    <EditorDialog
      {...props}
      line={1}
      onSave={(edit) => call("editDistillate", edit)}
      onClose={close}
    />
  );
  return <DialogButton dialog={editor}>Edit</DialogButton>;
}
