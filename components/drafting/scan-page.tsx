import type { ReactNode } from "react";
import { RunPage, type RunPageProps } from "@/components/runs/run-page";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/status";
import type { ScanView } from "@/lib/features/chapters/scan/proposals";
import { ProposalList } from "./proposal-list";
import { Remarks, Unread } from "./remarks";

export function ScanPage({ scan, ...page }: RunPageProps & { scan: ScanView }): ReactNode {
  const { run, paths } = page;
  const back = <ButtonLink href={paths.chapter(scan.chapter.id)}>Go to the chapter</ButtonLink>;
  return (
    <RunPage {...page} actions={back}>
      {!scan.isCurrent && (
        <Notice tone="warn">
          The chapter has a new version, so these cannot be added. Scan it again.
        </Notice>
      )}
      <Unread parts={scan.unread} />
      <ProposalList key={scan.proposals.page} runId={run.id} scan={scan} />
      <Remarks
        title="Dropped"
        about="The model gave these as claims. They are not the chapter’s words, or are too short to place."
        remarks={scan.dropped}
      />
    </RunPage>
  );
}
