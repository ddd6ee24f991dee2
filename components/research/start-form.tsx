"use client";

import { useRouter } from "next/navigation";
import { useRef, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { newRequestId } from "@/components/ui/call";
import { Card, Empty } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { LoadsItsOwnData } from "@/components/ui/use-action";

interface StartFormProps {
  submitLabel: string;
  start: (
    about: { projectId: string; requestId: string },
    values: FormValues,
    form: HTMLFormElement,
  ) => Promise<{ runId: string }>;
  children: ReactNode;
}

/** Starts a run and goes to its page. Sent twice unchanged, it starts one. */
export function StartForm({ submitLabel, start, children }: StartFormProps): ReactNode {
  const { projectId, paths, may } = useProject();
  const router = useRouter();
  const requestId = useRef<string>(null);

  async function submit(values: FormValues, form: HTMLFormElement): Promise<void> {
    requestId.current ??= newRequestId();
    const { runId } = await start({ projectId, requestId: requestId.current }, values, form);
    router.push(paths.run(runId));
  }

  if (!may("startRun")) {
    return (
      <Card>
        <Empty title="A viewer cannot start this">Ask a reviewer or a coordinator.</Empty>
      </Card>
    );
  }
  return (
    <LoadsItsOwnData value>
      <Card className="p-4.5">
        <Form
          submitLabel={submitLabel}
          onSubmit={submit}
          onChange={() => (requestId.current = null)}
        >
          {children}
        </Form>
      </Card>
    </LoadsItsOwnData>
  );
}

export function MoreOptions({ children }: { children: ReactNode }): ReactNode {
  return (
    <details>
      <summary className="py-1 font-medium">More options</summary>
      <div className="mt-3 grid gap-4 sm:grid-cols-2">{children}</div>
    </details>
  );
}

export function HighRiskBox({ isHighRisk }: { isHighRisk: boolean }): ReactNode {
  return (
    <Checkbox
      label="Have a person review all of it"
      name="highRisk"
      defaultChecked={isHighRisk}
      disabled={isHighRisk}
      hint={isHighRisk ? "This project is high-risk." : "Otherwise only what is in doubt waits."}
    />
  );
}
