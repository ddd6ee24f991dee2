"use client";

import { useState, type ReactNode } from "react";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { Badge } from "@/components/ui/status";
import { access } from "./access";
import { NewPasswordField, UsernameForManagers } from "./account-fields";

export function PasswordForm({ email }: { email: string }): ReactNode {
  const [isChanged, setChanged] = useState(false);

  async function change({ text }: FormValues, form: HTMLFormElement): Promise<void> {
    const passwords = { currentPassword: text("currentPassword"), password: text("password") };
    await access("changePassword", passwords);
    form.reset();
    setChanged(true);
  }

  return (
    <Form
      submitLabel="Change password"
      onSubmit={change}
      onChange={() => setChanged(false)}
      status={isChanged && <Badge tone="good">Password changed</Badge>}
    >
      <UsernameForManagers email={email} />
      <TextField
        label="Current password"
        name="currentPassword"
        type="password"
        autoComplete="current-password"
        required
      />
      <NewPasswordField label="New password" />
    </Form>
  );
}
