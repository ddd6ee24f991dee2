"use client";

import type { ReactNode } from "react";
import { call } from "@/components/ui/call";
import { Form, type FormValues } from "@/components/ui/form";
import { pathsOf } from "@/lib/features/projects/paths";
import { access, leaveFor } from "./access";
import { NewcomerFields, newcomerFrom } from "./account-fields";

export function NewcomerForm({
  token,
  projectId,
}: Record<"token" | "projectId", string>): ReactNode {
  async function join(values: FormValues): Promise<void> {
    await access("joinAsNewcomer", { token, ...newcomerFrom(values) });
    await leaveFor(pathsOf(projectId).queue);
  }

  return (
    <Form submitLabel="Create an account and join" onSubmit={join}>
      <NewcomerFields />
    </Form>
  );
}

export function AcceptForm({ token, email }: Record<"token" | "email", string>): ReactNode {
  async function accept(): Promise<void> {
    const { projectId } = await call("acceptInvitation", { token });
    await leaveFor(pathsOf(projectId).queue);
  }

  return (
    <Form submitLabel="Join the project" onSubmit={accept}>
      <p>
        You are signed in as <strong className="font-semibold">{email}</strong>. If the invitation
        is for another account, open it in a private window.
      </p>
    </Form>
  );
}
