"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Form } from "@/components/ui/form";
import { LoadsItsOwnData } from "@/components/ui/use-action";

export function Layer1Form({ runId, children }: { runId: string; children: ReactNode }): ReactNode {
  const { projectId, paths, may } = useProject();
  const router = useRouter();
  if (!may("upload")) return children;

  async function send(): Promise<void> {
    const { chapterId } = await call("sendParaphrasesToLayer1", { projectId, runId });
    router.push(paths.chapter(chapterId));
  }

  return (
    <LoadsItsOwnData value>
      <Form submitLabel="Send them to Layer 1" variant="plain" onSubmit={send}>
        {children}
      </Form>
    </LoadsItsOwnData>
  );
}
