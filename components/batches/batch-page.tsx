import type { ReactNode } from "react";
import { ActivityCard } from "@/components/audit/activity-card";
import { ReceiptsCard } from "@/components/receipts/receipts-card";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { buttonClass, ButtonLink } from "@/components/ui/button";
import { Card, SideCard } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { Page } from "@/components/ui/page";
import { Notice } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import type { BatchView } from "@/lib/features/batches/get-batch";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import { ApprovalCard, Waivers } from "./approval-card";
import { BatchBadge } from "./batch-badge";
import { BatchSources, UnbatchedSources } from "./batch-sources";
import { GateCard } from "./gate-card";
import { RenameButton } from "./rename-button";
import { SampleCard } from "./sample-card";
import { SharedIssuers } from "./shared-issuers";
import { SmallRepairs } from "./small-repairs";
import { StalledChecks } from "./stalled-checks";

interface BatchPageProps {
  batch: BatchView;
  paths: ProjectPaths;
}

function SentBack({ by, at, message }: NonNullable<BatchView["sentBack"]>): ReactNode {
  return (
    <Card title={`Sent back by ${by}`} aside={<Time at={at} />}>
      <div className="space-y-3 p-4.5">
        <div
          role="group"
          aria-label="The note for the drafter"
          tabIndex={0}
          className="bg-canvas border-line max-h-64 overflow-y-auto rounded-lg border p-3 text-[0.8125rem] whitespace-pre-wrap"
        >
          {message}
        </div>
        <CopyButton text={message} label="Copy for the drafter" />
      </div>
    </Card>
  );
}

function Actions({ batch, paths }: BatchPageProps): ReactNode {
  const { id: batchId, approval, myTasks } = batch;
  const left = Object.values(myTasks).reduce((sum, count) => sum + count, 0);
  const what = approval ? "approved" : "drafts";
  return (
    <>
      {!approval && <RenameButton batchId={batchId} name={batch.name} />}
      <a
        href={paths.download("exportBatch", { batchId, what })}
        className={buttonClass({ variant: approval ? "primary" : "plain" })}
      >
        {approval ? "Export the approved distillates" : "Export the drafts"}
      </a>
      <ButtonLink variant={left > 0 ? "primary" : "plain"} href={paths.batchReview(batchId)}>
        {left > 0 ? `Review · ${left} left` : "See the review"}
      </ButtonLink>
    </>
  );
}

export function BatchPage({ batch, paths }: BatchPageProps): ReactNode {
  const { approval, lapseReasons, sentBack } = batch;
  return (
    <Page
      title={batch.name}
      trail={[
        { label: "Batches", href: paths.batches },
        { label: `Batch ${batch.number}`, href: paths.batch(batch.id) },
      ]}
      badge={<BatchBadge status={batch.status} />}
      actions={<Actions batch={batch} paths={paths} />}
      side={
        <>
          <ReceiptsCard
            receipts={batch.receipts}
            scopeId={batch.id}
            hasLapsed={!approval}
            paths={paths}
          />
          <SideCard title="What the checks show">
            A pass means that the words are in the source. It does not mean that they are true, or
            that they support the finding.
          </SideCard>
          <ActivityCard activity={batch.activity} scopeId={batch.id} paths={paths} />
          <UnbatchedSources batch={batch} />
        </>
      }
    >
      {batch.isWorking && <AutoRefresh />}
      {batch.hasStalled && <StalledChecks />}
      {lapseReasons.length > 0 && (
        <Notice tone="warn" title="The approval has lapsed">
          {lapseReasons.join(" ")} Decisions on everything else still stand.
        </Notice>
      )}
      {sentBack && <SentBack {...sentBack} />}
      {approval && <ApprovalCard approval={approval} />}
      <SmallRepairs batchId={batch.id} offered={batch.smallRepairs} />
      <GateCard batch={batch} />
      {batch.sample && <SampleCard batchId={batch.id} sample={batch.sample} />}
      {!approval && <Waivers waivers={batch.waivers} />}
      {!approval && <SharedIssuers shared={batch.sharedIssuers} />}
      <BatchSources batch={batch} />
    </Page>
  );
}
