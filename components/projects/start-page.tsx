"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { call, postJson } from "@/components/ui/call";
import { Card } from "@/components/ui/card";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { pathsOf } from "@/lib/features/projects/paths";

export function StartPage({ title }: { title: string }): ReactNode {
  const router = useRouter();

  async function create({ text }: FormValues): Promise<void> {
    const { projectId } = await call("createProject", { name: text("name") });
    router.push(pathsOf(projectId).queue);
  }

  async function loadExample(): Promise<void> {
    const { projectId, uploadId } = await postJson<{ projectId: string; uploadId: string }>(
      "/api/app/loadExample",
      {},
    );
    router.push(pathsOf(projectId).uploadReport(uploadId));
  }

  return (
    <Page title={title}>
      <Card title="Start a project">
        <Form submitLabel="Create project" onSubmit={create}>
          <TextField label="Project name" name="name" required />
        </Form>
      </Card>
      <Card title="Try the example">
        <Form submitLabel="Load the example" onSubmit={loadExample}>
          <p>A small project with planted faults.</p>
        </Form>
      </Card>
    </Page>
  );
}
