"use client";

import { useState, type ReactNode } from "react";
import { ModelNotice } from "@/components/runs/model-notice";
import { base64Of } from "@/components/ui/base64";
import { CallError, newRequestId } from "@/components/ui/call";
import { Checkbox, TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import type { ModelDescription } from "@/lib/features/models/current-model";
import { MOST_OUTPUT_BYTES, OUTPUT_TOO_LARGE } from "@/lib/features/runs/output-limit";

export interface ModelRequest {
  output?: { model: string; base64: string };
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

async function outputIn(
  form: HTMLFormElement,
  values: FormValues,
): Promise<ModelRequest["output"]> {
  const file = new FormData(form).get("output");
  if (!(file instanceof File)) return undefined;
  if (file.size > MOST_OUTPUT_BYTES) throw new CallError("too-large", OUTPUT_TOO_LARGE);
  return { model: values.text("model"), base64: await base64Of(file) };
}

/** Starts a run with the server's model, or with what another model wrote elsewhere. */
export function ModelForm(props: ModelFormProps): ReactNode {
  const { model, sends, submitLabel, fileHint, onStart, onClose, children } = props;
  const [requestId] = useState(newRequestId);
  const [isOutside, setOutside] = useState(model === null);
  return (
    <Form
      submitLabel={isOutside ? "Verify the file" : submitLabel}
      onCancel={onClose}
      onSubmit={async (values, form) =>
        onStart({ requestId, output: await outputIn(form, values) }, values)
      }
    >
      {children?.(isOutside)}
      {model && (
        <Checkbox
          label="Upload what a model wrote elsewhere"
          hint="It gets the same checks, and no text is sent from here."
          checked={isOutside}
          onChange={(event) => setOutside(event.target.checked)}
        />
      )}
      {!(model && isOutside) && (
        <ModelNotice
          model={model}
          sends={sends}
          without="You can still upload what a model wrote elsewhere."
        />
      )}
      {isOutside && (
        <>
          <TextField
            required
            type="file"
            name="output"
            accept=".json,.txt,.md"
            label="The model’s reply, as a JSON file"
            hint={fileHint}
          />
          <TextField
            required
            name="model"
            maxLength={100}
            label="Which model wrote it"
            hint="The record gives this name."
          />
        </>
      )}
    </Form>
  );
}
