"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import type { VersionView } from "@/lib/features/sources/get-source";
import {
  EDITABLE_FIELDS,
  LONGEST_FIELD,
  type EditableField,
} from "@/lib/features/sources/metadata";
import { FIELD_NAMES } from "./field-names";

export function EditDetails({ version }: { version: VersionView }): ReactNode {
  const { projectId, may } = useProject();
  const { id: versionId, metadata, metadataInFile } = version;
  if (!may("describeSource")) return null;

  async function save({ text }: FormValues, close: () => void): Promise<void> {
    const changed = EDITABLE_FIELDS.filter((name) => text(name) !== (metadata[name] ?? ""));
    const changes = Object.fromEntries(changed.map((name) => [name, text(name)]));
    await call("editSourceMetadata", { projectId, versionId, changes });
    close();
  }

  function hintFor(name: EditableField): string | undefined {
    const inFile = metadataInFile[name];
    return inFile && inFile !== metadata[name] ? `The file says: ${inFile}` : undefined;
  }

  const dialog = (close: () => void): ReactNode => (
    <Dialog title="Edit details" onClose={close}>
      <Form submitLabel="Save" onSubmit={(values) => save(values, close)} onCancel={close}>
        <p>Your edits carry over to new versions. The file and any approval stay as they are.</p>
        {EDITABLE_FIELDS.map((name) => (
          <TextField
            key={name}
            name={name}
            data-autofocus={name === "title" || undefined}
            label={FIELD_NAMES[name]}
            hint={hintFor(name)}
            maxLength={LONGEST_FIELD[name]}
            defaultValue={metadata[name]}
          />
        ))}
      </Form>
    </Dialog>
  );
  return (
    <DialogButton size="small" className="mt-2" dialog={dialog}>
      Edit details
    </DialogButton>
  );
}
