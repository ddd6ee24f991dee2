"use client";

import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { access, leaveFor } from "./access";
import { EmailField } from "./account-fields";

export function SignInForm({ returnTo }: { returnTo: string }): ReactNode {
  async function signIn({ text }: FormValues): Promise<void> {
    await access("signIn", { email: text("email"), password: text("password") });
    await leaveFor(returnTo);
  }

  return (
    <Form submitLabel="Sign in" onSubmit={signIn}>
      <EmailField />
      <TextField
        label="Password"
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
    </Form>
  );
}
