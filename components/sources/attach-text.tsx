"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { base64Of } from "@/components/ui/base64";
import { call, CallError } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { withQuery } from "@/lib/features/projects/paths";
import { ATTACHED_TOO_LARGE, MOST_ATTACHED_BYTES } from "@/lib/features/sources/attached-text";

interface AttachTextProps {
  sourceId: string;
  versionId: string;
  isPrimary?: boolean;
}

export function AttachText({ sourceId, versionId, isPrimary }: AttachTextProps): ReactNode {
  const { projectId, paths, may } = useProject();
  const router = useRouter();
  if (!may("upload")) return null;

  async function attach(form: HTMLFormElement, close: () => void): Promise<void> {
    const file = new FormData(form).get("text") as File;
    if (file.size > MOST_ATTACHED_BYTES) throw new CallError("too-large", ATTACHED_TOO_LARGE);
    const sent = { projectId, versionId, fileName: file.name, base64: await base64Of(file) };
    const { version } = await call("attachReading", sent);
    close();
    router.push(withQuery(paths.source(sourceId), { version }));
  }

  const dialog = (close: () => void): ReactNode => (
    <Dialog title="Attach a text file" onClose={close}>
      <Form submitLabel="Attach" onSubmit={(_, form) => attach(form, close)} onCancel={close}>
        <p>
          Once a coordinator admits it, quotes are checked against this text alone, so it must cover
          the whole PDF. The PDF stays as it is.
        </p>
        <TextField
          required
          type="file"
          name="text"
          accept=".txt,.text,text/plain"
          label="Text file"
          hint="Plain text with a page break after each page, as pdftotext and Tesseract write it."
        />
      </Form>
    </Dialog>
  );
  return (
    <DialogButton
      variant={isPrimary ? "primary" : "plain"}
      size={isPrimary ? "regular" : "small"}
      dialog={dialog}
    >
      Attach a text file
    </DialogButton>
  );
}
