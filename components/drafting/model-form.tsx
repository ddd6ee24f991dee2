"use client";

import { useState, type ReactNode } from "react";
import { chosenFile, MethodChoice } from "@/components/research/method-choice";
import { newRequestId } from "@/components/ui/call";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import type { ModelDescription } from "@/lib/features/models/current-model";
import type { SmallFile } from "@/lib/features/runs/read-small-file";

export interface ModelRequest {
  output?: SmallFile & { model: string };
  requestId: string;
}

export interface ModelFormProps {
  model: ModelDescription | null;
  /** What goes to the model, as the start of a sentence. */
  sends: string;
  submitLabel: string;
  /** What an uploaded file must hold. */
  fileHint: string;
  onStart: (request: ModelRequest, values: FormValues) => Promise<void>;
  onClose: () => void;
  children?: (isOutside: boolean) => ReactNode;
}

/** Starts a run with the server's model, or with what a named model wrote elsewhere. */
export function ModelForm(props: ModelFormProps): ReactNode {
  const { model, sends, submitLabel, fileHint, onStart, onClose, children } = props;
  const [requestId] = useState(newRequestId);
  const [isOutside, setOutside] = useState(model === null);

  async function start(values: FormValues, form: HTMLFormElement): Promise<void> {
    const file = await chosenFile(form, "output");
    const output = file ? { ...file, model: values.text("model") } : undefined;
    await onStart({ requestId, output }, values);
  }

  return (
    <Form
      submitLabel={isOutside ? "Verify the file" : submitLabel}
      onSubmit={start}
      onCancel={onClose}
    >
      <MethodChoice
        {...{ model, sends, fileHint }}
        without={null}
        onChoose={(choice) => setOutside(choice === "outside")}
      />
      {isOutside && (
        <TextField
          required
          name="model"
          maxLength={100}
          label="Which model wrote it"
          hint="The record gives this name."
        />
      )}
      {children?.(isOutside)}
    </Form>
  );
}
