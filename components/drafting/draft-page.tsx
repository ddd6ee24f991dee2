import type { ReactNode } from "react";
import { RunPage, type RunPageProps } from "@/components/runs/run-page";
import { RunStatus } from "@/components/runs/run-status";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/status";
import type { DraftView } from "@/lib/features/batches/drafting/draft-result";
import { Remarks, Unread } from "./remarks";
import { SetAsideDraft } from "./set-aside-draft";

export function DraftPage({ draft, ...page }: RunPageProps & { draft: DraftView }): ReactNode {
  const { run, paths } = page;
  const { distillateId, setAside, dropped, unread } = draft;
  const wasTakenInLater = !setAside && !run.outcome?.link;
  const read = distillateId && (
    <ButtonLink href={paths.distillate(distillateId)}>Read the distillate in use</ButtonLink>
  );
  return (
    <RunPage {...page} actions={read}>
      {setAside && <SetAsideDraft runId={run.id} {...setAside} />}
      {wasTakenInLater && (
        <Notice tone="good" title="This draft was set aside, and then taken in." />
      )}
      {run.outcome?.link && <RunStatus run={run} />}
      <Unread parts={unread} />
      <Remarks
        title="Dropped quotes"
        about="The model gave these words as quotes, and they failed the quote check. What rested on them went too."
        remarks={dropped.map(({ modelText }) => modelText)}
      />
    </RunPage>
  );
}
