"use client";

import { useState, type ReactNode } from "react";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form, type FormValues } from "@/components/ui/form";
import { Badge } from "@/components/ui/status";
import { TestButton } from "@/components/ui/test-button";
import type { SettingsForm } from "@/lib/features/models/entered-settings";
import { MODEL_FIELD_NAMES } from "@/lib/features/models/field-names";
import type { ShownModelSettings } from "@/lib/features/models/model-settings";
import { ModelFields } from "./model-fields";

function settingsFrom({ text }: FormValues): SettingsForm {
  const fields = Object.keys(MODEL_FIELD_NAMES).map((name) => [name, text(name)] as const);
  return { fields: Object.fromEntries(fields), keepsKey: text("dropsKey") === "" };
}

function TestModelButton(): ReactNode {
  return (
    <TestButton
      test={(values) => call("testModelSettings", values ? settingsFrom(values) : { fields: {} })}
      whileWaiting="Asking the model to repeat one word…"
    >
      Test the connection
    </TestButton>
  );
}

export function ModelForm({ current }: { current: ShownModelSettings | null }): ReactNode {
  const [isSaved, setSaved] = useState(false);

  async function save(values: FormValues, form: HTMLFormElement): Promise<void> {
    await call("saveModelSettings", settingsFrom(values));
    const key = form.elements.namedItem("key");
    if (key instanceof HTMLInputElement) key.value = "";
    setSaved(true);
  }

  if (current?.isFromEnvironment) {
    return (
      <>
        <fieldset disabled aria-label="The model’s settings" className="min-w-0 space-y-4">
          <ModelFields current={current} />
        </fieldset>
        <TestModelButton />
      </>
    );
  }
  return (
    <Form
      submitLabel="Save"
      onSubmit={save}
      onChange={() => setSaved(false)}
      status={isSaved && current && <Badge tone="good">Saved</Badge>}
    >
      <ModelFields current={current} />
      <TestModelButton />
    </Form>
  );
}

export function RemoveModelButton(): ReactNode {
  const confirm = (close: () => void): ReactNode => (
    <Dialog title="Stop using the model?" onClose={close}>
      <Form
        submitLabel="Stop using it"
        variant="danger"
        onCancel={close}
        onSubmit={() => call("removeModelSettings", {})}
      >
        <p>
          Its settings and key are deleted. A run that is under way goes on until it is cancelled.
        </p>
      </Form>
    </Dialog>
  );
  return (
    <DialogButton size="small" dialog={confirm}>
      Stop using it
    </DialogButton>
  );
}
