"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { untilPageIsGone } from "@/components/people/access";
import { call } from "@/components/ui/call";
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
    await untilPageIsGone();
  }

  async function loadExample(): Promise<void> {
    const { projectId, uploadId } = await call("loadExample", undefined);
    router.push(pathsOf(projectId).uploadReport(uploadId));
    await untilPageIsGone();
  }

  return (
    <Page
      title={title}
      summary="Quotegate checks each quote and citation against its source, and keeps the record of what people decide."
    >
      <div className="grid gap-5 md:grid-cols-2">
        <Card title="Try the example" aside="About five minutes">
          <div className="p-4.5">
            <Form submitLabel="Load the example" onSubmit={loadExample}>
              <p>A small project of your own to practise on, with faults planted in it.</p>
              <ol className="text-muted list-decimal space-y-1 pl-4.5">
                <li>See which quotes fail, each beside its source.</li>
                <li>Repair them, then spot-check a sample.</li>
                <li>Approve the batch.</li>
              </ol>
            </Form>
          </div>
        </Card>
        <Card title="Start with your own files">
          <div className="p-4.5">
            <Form submitLabel="Create project" variant="plain" onSubmit={create}>
              <TextField
                label="Project name"
                name="name"
                autoComplete="off"
                hint="A project holds the sources, drafts and people of one course, book or report. You will be its coordinator."
                required
              />
            </Form>
          </div>
        </Card>
      </div>
      <p className="text-muted">Joining a colleague’s project? Ask them for an invitation link.</p>
    </Page>
  );
}
