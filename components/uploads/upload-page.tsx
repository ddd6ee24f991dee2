import type { ReactNode } from "react";
import { USUAL_SIZE } from "@/components/batches/usual-size";
import { Card, Empty, SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Notice, StatusIcon, type Tone } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { UploadRow } from "@/lib/features/uploads/list-uploads";
import type { Tally } from "@/lib/features/uploads/tally";
import { FILE_KINDS } from "@/lib/formats/intake/kinds";
import type { Page as PageOf } from "@/lib/platform/paging";
import type { OpenBatch } from "./batch-select";
import { UploadForm } from "./upload-form";
import { KIND_MEANINGS, KIND_NAMES, tallyInWords } from "./words";

interface UploadPageProps {
  paths: ProjectPaths;
  mayUpload: boolean;
  batches: OpenBatch[];
  batchId: string | undefined;
  uploads: PageOf<UploadRow>;
}

function toneOf({ pending, refused, needsConsent }: Tally): Tone {
  if (pending > 0) return "waiting";
  return refused + needsConsent > 0 ? "warn" : "good";
}

function RecentUploads({ paths, uploads }: Pick<UploadPageProps, "paths" | "uploads">): ReactNode {
  return (
    <Card title="Recent uploads">
      {uploads.total === 0 && (
        <Empty title="Nothing has been uploaded yet">
          Start with a folder of sources and their distillates. Each upload’s report is kept here.
        </Empty>
      )}
      <ul className="divide-line divide-y">
        {uploads.rows.map(({ id, name, uploadedBy, uploadedAt, tally }) => (
          <li key={id}>
            <Link
              href={paths.uploadReport(id)}
              className="hover:bg-canvas flex items-center gap-3.5 px-4.5 py-2.5 -outline-offset-2"
            >
              <StatusIcon tone={toneOf(tally)} />
              <span className="min-w-0 flex-1">
                <bdi className="font-medium">{name}</bdi>
                <span className="text-muted block text-xs">{tallyInWords(tally)}</span>
              </span>
              <span className="text-muted text-end text-xs">
                {uploadedBy} · <Time at={uploadedAt} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <Pager page={uploads} path={paths.upload} />
    </Card>
  );
}

function WhatToUpload(): ReactNode {
  return (
    <SideCard title="What a file can be">
      <dl className="divide-line divide-y">
        {FILE_KINDS.map((kind) => (
          <div key={kind} className="py-2">
            <dt className="font-medium">{KIND_NAMES[kind]}</dt>
            <dd className="text-muted text-xs">{KIND_MEANINGS[kind]}</dd>
          </div>
        ))}
      </dl>
      <p className="border-line border-t pt-3">
        A coordinator’s list of source tiers is imported, from the same formats as claims. A batch
        of {USUAL_SIZE} sources reviews best.
      </p>
    </SideCard>
  );
}

export function UploadPage({
  paths,
  mayUpload,
  batches,
  batchId,
  uploads,
}: UploadPageProps): ReactNode {
  return (
    <Page
      title="Upload"
      summary="Quotegate works out what each file is, pairs distillates with their sources and runs every check."
      side={<WhatToUpload />}
    >
      {mayUpload ? (
        <UploadForm key={batchId} batches={batches} batchId={batchId} />
      ) : (
        <Notice tone="open">Your role can read uploads but not add one. Ask a coordinator.</Notice>
      )}
      <RecentUploads paths={paths} uploads={uploads} />
    </Page>
  );
}
