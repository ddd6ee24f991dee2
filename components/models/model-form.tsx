"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { call, toCallError } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form, valuesOf, type FormValues } from "@/components/ui/form";
import { Badge, Notice, type Tone } from "@/components/ui/status";
import type { SettingsForm } from "@/lib/features/models/entered-settings";
import { MODEL_FIELD_NAMES } from "@/lib/features/models/field-names";
import type { ShownModelSettings } from "@/lib/features/models/model-settings";
import { ModelFields } from "./model-fields";

function settingsFrom({ text }: FormValues): SettingsForm {
  const fields = Object.keys(MODEL_FIELD_NAMES).map((name) => [name, text(name)] as const);
  return { fields: Object.fromEntries(fields), keepsKey: text("dropsKey") === "" };
}

function TestButton(): ReactNode {
  const [said, setSaid] = useState<{ tone: Tone; message: string } | null>(null);

  async function test(form: HTMLFormElement | null): Promise<void> {
    setSaid({ tone: "waiting", message: "Asking the model to repeat one word…" });
    try {
      const settings = form ? settingsFrom(valuesOf(form)) : { fields: {} };
      const { works, message } = await call("testModelSettings", settings);
      setSaid({ tone: works ? "good" : "bad", message });
    } catch (error) {
      setSaid({ tone: "bad", message: toCallError(error).message });
    }
  }

  return (
    <div className="space-y-3">
      <Button onClick={({ currentTarget }) => void test(currentTarget.form)}>
        Test the connection
      </Button>
      {said && <Notice tone={said.tone}>{said.message}</Notice>}
    </div>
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
        <TestButton />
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
      <TestButton />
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
