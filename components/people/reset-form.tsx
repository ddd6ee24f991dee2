"use client";

import type { ReactNode } from "react";
import { Form, type FormValues } from "@/components/ui/form";
import { access, leaveFor } from "./access";
import { NewPasswordField, UsernameForManagers } from "./account-fields";

export function ResetForm({ token, email }: { token: string; email: string }): ReactNode {
  async function reset({ text }: FormValues): Promise<void> {
    await access("resetPassword", { token, password: text("password") });
    await leaveFor("/");
  }

  return (
    <Form submitLabel="Save and sign in" onSubmit={reset}>
      <UsernameForManagers email={email} />
      <NewPasswordField label="New password" />
    </Form>
  );
}
