import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { SelectField, TextArea, TextField } from "@/components/ui/field";
import { useDraft } from "@/components/ui/use-draft";
import { FILE_KINDS, type FileKind } from "@/lib/formats/intake/kinds";
import { fromPaste, type PickedFile } from "./picked-files";
import { KIND_NAMES } from "./words";

interface PasteDialogProps {
  onAdd: (file: PickedFile) => void;
  onClose: () => void;
}

export function PasteDialog({ onAdd, onClose }: PasteDialogProps): ReactNode {
  const { projectId } = useProject();
  const draft = useDraft(`paste:${projectId}`);
  const [name, setName] = useState("");
  const [kind, setKind] = useState<FileKind>();

  return (
    <Dialog title="Paste text" onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          onAdd(fromPaste(name, draft.text, kind));
          draft.clear();
          onClose();
        }}
      >
        <TextArea
          data-autofocus
          required
          label="Text"
          rows={10}
          value={draft.text}
          onChange={(event) => draft.setText(event.target.value)}
        />
        <TextField
          required
          label="Name"
          hint="For a source this becomes its id, such as SRC-004, unless the text gives one."
          maxLength={100}
          pattern="\s*[^\s.~].*"
          title="Start the name with a letter or a number."
          autoComplete="off"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <SelectField
          label="What is it?"
          value={kind ?? ""}
          onChange={({ target }) => setKind(FILE_KINDS.find((each) => each === target.value))}
        >
          <option value="">Work it out for me</option>
          {FILE_KINDS.map((each) => (
            <option key={each} value={each}>
              {KIND_NAMES[each]}
            </option>
          ))}
        </SelectField>
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Add to the upload
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
