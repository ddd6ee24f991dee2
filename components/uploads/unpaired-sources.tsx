"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { SideCard } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Checkbox } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";
import type { UploadReport } from "@/lib/features/uploads/get-upload-report";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";
import { BatchSelect, NEW_BATCH, type OpenBatch } from "./batch-select";

interface UnpairedProps {
  report: UploadReport;
  openBatches: OpenBatch[];
}

function IncludeForm({ report, openBatches }: UnpairedProps): ReactNode {
  const { projectId } = useProject();
  const action = useAction();
  const own = openBatches.find(({ id }) => id === report.batches[0]?.id);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [otherBatchId, setOtherBatchId] = useState(NEW_BATCH);
  const allIds = report.unpaired.map(({ id }) => id);
  const sourceIds = allIds.filter((id) => ticked.has(id));
  const isAll = sourceIds.length === allIds.length;

  function tick(id: string, isTicked: boolean): void {
    setTicked(new Set(isTicked ? [...sourceIds, id] : sourceIds.filter((other) => other !== id)));
  }

  async function include(): Promise<void> {
    let batchId = own?.id ?? otherBatchId;
    if (batchId === NEW_BATCH) {
      ({ batchId } = await call("startBatchForUpload", { projectId, uploadId: report.id }));
    }
    await call("includeSources", { projectId, batchId, sourceIds });
  }

  return (
    <form
      className="mt-2 space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        void action.run(include);
      }}
    >
      <div className="-mx-1 max-h-80 overflow-y-auto px-1">
        {report.unpaired.map(({ id, label, title }) => (
          <Checkbox
            key={id}
            label={label}
            hint={title}
            checked={ticked.has(id)}
            onChange={(event) => tick(id, event.target.checked)}
          />
        ))}
      </div>
      {!own && openBatches.length > 0 && (
        <BatchSelect batches={openBatches} value={otherBatchId} onChange={setOtherBatchId} />
      )}
      <ErrorNotice error={action.error} />
      <div className="flex flex-wrap gap-2">
        <Button
          type="submit"
          size="small"
          aria-busy={action.isBusy}
          disabled={sourceIds.length === 0}
        >
          Include in {own ? `Batch ${own.number}` : "the batch"}
        </Button>
        {allIds.length > 1 && (
          <Button
            size="small"
            variant="quiet"
            onClick={() => setTicked(new Set(isAll ? [] : allIds))}
          >
            {isAll ? "Tick none" : "Tick all"}
          </Button>
        )}
      </div>
    </form>
  );
}

export function UnpairedSources(props: UnpairedProps): ReactNode {
  const { may } = useProject();
  const { unpaired } = props.report;
  return (
    <SideCard title={`${plural(unpaired.length, "source")} without a distillate`}>
      {may("admit") ? (
        <>
          <p>
            Tick those that the batch should wait for. The rest are left out of it, and stay in the
            project for claims to cite.
          </p>
          <IncludeForm {...props} />
        </>
      ) : (
        <p>
          {namesInWords(unpaired.map(({ label }) => label))}. A coordinator can include them in a
          batch or leave them out.
        </p>
      )}
    </SideCard>
  );
}
