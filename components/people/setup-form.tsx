"use client";

import type { ReactNode } from "react";
import { Form, type FormValues } from "@/components/ui/form";
import { access, leaveFor } from "./access";
import { NewcomerFields, newcomerFrom } from "./account-fields";

export function SetupForm({ token }: { token: string }): ReactNode {
  async function setUp(values: FormValues): Promise<void> {
    await access("setUp", { token, ...newcomerFrom(values) });
    await leaveFor("/");
  }

  return (
    <Form submitLabel="Create the account" onSubmit={setUp}>
      <NewcomerFields />
    </Form>
  );
}
