"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { SideCard } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Notice } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import type { PurgeView } from "@/lib/features/sources/purged";

interface PurgedSourceProps {
  sourceId: string;
  purge: PurgeView;
}

function Stopped({ sourceId }: { sourceId: string }): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  const resume = (): Promise<unknown> => call("resumePurge", { projectId, sourceId });
  const button = may("manageProject") && (
    <Button size="small" aria-busy={action.isBusy} onClick={() => void action.run(resume)}>
      Finish the purge
    </Button>
  );
  return (
    <>
      <Notice tone="bad" title="The purge stopped before it had finished" action={button}>
        The source is out of use, but some of its words are still stored.
      </Notice>
      <ErrorNotice error={action.error} />
    </>
  );
}

function Progress({ sourceId, purge: { state, remains } }: PurgedSourceProps): ReactNode {
  if (state === "stopped") return <Stopped sourceId={sourceId} />;
  if (state === "erasing") {
    return (
      <Notice tone="waiting" title="Erasing it">
        You can leave this page, and the purge will go on.
        <AutoRefresh />
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="good" title="It has been erased">
        Backups, exports and receipts that were downloaded before still hold it.
      </Notice>
      {remains.length > 0 && (
        <Notice tone="warn" title="These were left as they are">
          <ul className="list-disc pl-5">
            {remains.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

export function PurgedSource(props: PurgedSourceProps): ReactNode {
  const { by, at, reason, versions } = props.purge;
  return (
    <>
      <Progress {...props} />
      <SideCard title="What is on the record">
        <p>
          Purged by <bdi>{by}</bdi> · <Time at={at} isExact />
        </p>
        <p className="text-muted">
          <bdi>{reason}</bdi>
        </p>
        <dl className="mt-3 space-y-2">
          {versions.map(({ version, sha256 }) => (
            <div key={version}>
              <dt className="text-muted text-xs">The SHA-256 hash of version {version}</dt>
              <dd>
                <code className="text-xs break-all">{sha256}</code>
              </dd>
            </div>
          ))}
        </dl>
      </SideCard>
    </>
  );
}
