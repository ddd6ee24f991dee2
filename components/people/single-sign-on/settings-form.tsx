"use client";

import { useState, type ReactNode } from "react";
import { call } from "@/components/ui/call";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { Badge } from "@/components/ui/status";
import { TestButton } from "@/components/ui/test-button";
import type { ProviderFacts } from "@/lib/features/people/single-sign-on/settings";

const TYPED_EXACTLY = { dir: "ltr", autoComplete: "off", spellCheck: false } as const;

export function SettingsForm({ provider }: { provider: ProviderFacts | null }): ReactNode {
  const [isSaved, setSaved] = useState(false);

  async function save({ text }: FormValues, form: HTMLFormElement): Promise<void> {
    await call("saveSignOnSettings", {
      name: text("name"),
      issuer: text("issuer"),
      clientId: text("clientId"),
      clientSecret: text("clientSecret"),
    });
    const secret = form.elements.namedItem("clientSecret");
    if (secret instanceof HTMLInputElement) secret.value = "";
    setSaved(true);
  }

  return (
    <Form
      submitLabel="Save"
      onSubmit={save}
      onChange={() => setSaved(false)}
      status={isSaved && provider && <Badge tone="good">Saved</Badge>}
    >
      <TextField
        label="Name"
        name="name"
        required
        autoComplete="off"
        defaultValue={provider?.name}
        hint="People will see a button that says “Sign in with” and this name."
      />
      <TextField
        {...TYPED_EXACTLY}
        label="Issuer"
        name="issuer"
        required
        placeholder="https://id.example.org"
        defaultValue={provider?.issuer}
        hint={
          provider &&
          "Accounts are connected to this issuer. With another, each must be connected again."
        }
      />
      <TextField
        {...TYPED_EXACTLY}
        label="Client id"
        name="clientId"
        required
        defaultValue={provider?.clientId}
      />
      <TextField
        label="Client secret"
        name="clientSecret"
        type="password"
        autoComplete="new-password"
        required={!provider}
        hint={provider && "One is saved. Leave this empty to keep it."}
      />
      <TestButton
        test={(values) => call("testSignOnSettings", { issuer: values?.text("issuer") ?? "" })}
        whileWaiting="Asking the provider…"
      >
        Test the issuer
      </TestButton>
    </Form>
  );
}
