"use client";

import type { ReactNode } from "react";
import { Markdown } from "@/components/distillates/markdown";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import type { DraftView } from "@/lib/features/batches/drafting/draft-result";
import { describeReplaced } from "./draft-button";

type SetAsideProps = NonNullable<DraftView["setAside"]> & { runId: string };

export function SetAsideDraft({ runId, sections, replaces }: SetAsideProps): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  const accept = (): Promise<void> =>
    call("acceptDraft", { projectId, runId, replaces: replaces?.fingerprint ?? null });
  const button = may("repair") && (
    <Button aria-busy={action.isBusy} onClick={() => void action.run(accept)}>
      Use this draft instead
    </Button>
  );
  return (
    <>
      <Notice tone="warn" title="This draft was set aside" action={button}>
        The distillate changed, or was approved, while the model worked, so nothing was replaced.
        {replaces && <p className="mt-1">If you use it: {describeReplaced(replaces)}</p>}
      </Notice>
      <ErrorNotice error={action.error} />
      <Card className="space-y-7 p-5 text-[0.95rem] leading-relaxed sm:p-8">
        {sections.map(({ title, body }) => (
          <section key={title} className="space-y-2.5">
            <h2 className="text-base font-semibold">{title}</h2>
            <Markdown text={body} />
          </section>
        ))}
      </Card>
    </>
  );
}
