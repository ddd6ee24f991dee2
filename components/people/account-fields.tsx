"use client";

import { useState, type ReactNode } from "react";
import { Checkbox, TextField } from "@/components/ui/field";
import type { FormValues } from "@/components/ui/form";
import { MIN_PASSWORD_LENGTH } from "@/lib/features/people/limits";

export function EmailField({ hint }: { hint?: string }): ReactNode {
  return (
    <TextField
      label="Email address"
      name="email"
      type="email"
      autoComplete="username"
      hint={hint}
      required
    />
  );
}

/** Asked for once and shown on request, which catches a slip as well as typing it twice does. */
export function NewPasswordField({ label }: { label: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <div className="space-y-1">
      <TextField
        label={label}
        name="password"
        type={isShown ? "text" : "password"}
        autoComplete="new-password"
        spellCheck={false}
        minLength={MIN_PASSWORD_LENGTH}
        hint={`At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words work well.`}
        required
      />
      <Checkbox
        label="Show what I typed"
        checked={isShown}
        onChange={(event) => setShown(event.target.checked)}
      />
    </div>
  );
}

export function NewcomerFields(): ReactNode {
  return (
    <>
      <TextField
        label="Your name"
        name="name"
        autoComplete="name"
        hint="Colleagues see it beside your decisions."
        required
      />
      <EmailField hint="You sign in with it. Quotegate sends no mail." />
      <NewPasswordField label="Password" />
    </>
  );
}

export function newcomerFrom({ text }: FormValues): Record<"name" | "email" | "password", string> {
  return { name: text("name"), email: text("email"), password: text("password") };
}

/** Tells a password manager which account a new password belongs to. */
export function UsernameForManagers({ email }: { email: string }): ReactNode {
  return <input hidden readOnly name="email" autoComplete="username" value={email} />;
}
