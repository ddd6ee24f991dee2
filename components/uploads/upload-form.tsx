"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Checkbox, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/status";
import {
  faultOfUpload,
  isTooLarge,
  LONGEST_NAME,
  nameForUpload,
} from "@/lib/features/uploads/manifest";
import { plural } from "@/lib/text/plural";
import { BatchSelect, NEW_BATCH, type OpenBatch } from "./batch-select";
import { DropZone } from "./drop-zone";
import { withMore, type PickedFile } from "./picked-files";
import { PickedList } from "./picked-list";
import { ProgressLine } from "./progress-line";
import { useTransfer, type TransferState } from "./use-transfer";
import { fileSize } from "./words";

interface UploadFormProps {
  batches: OpenBatch[];
  /** From the address. One that is not open is ignored. */
  batchId: string | undefined;
}

function Sending({ progress }: Pick<TransferState, "progress">): ReactNode {
  if (!progress) return null;
  const { sentBytes, totalBytes, sentFiles, totalFiles } = progress;
  return (
    <ProgressLine label="Sending" done={sentBytes} total={totalBytes}>
      {sentFiles.toLocaleString("en")} of {plural(totalFiles, "file")} sent · {fileSize(sentBytes)}{" "}
      of {fileSize(totalBytes)}
    </ProgressLine>
  );
}

function WaysOut({ transfer }: { transfer: TransferState }): ReactNode {
  const { progress, startOver, finishWithoutTheRest } = transfer;
  if (!progress) return null;
  const missing = progress.totalFiles - progress.sentFiles;
  return (
    <>
      <Button onClick={startOver}>Change the files</Button>
      {missing > 0 && progress.sentFiles > 0 && (
        <Button onClick={finishWithoutTheRest}>Go on without {plural(missing, "file")}</Button>
      )}
    </>
  );
}

export function UploadForm({ batches, ...props }: UploadFormProps): ReactNode {
  const { may } = useProject();
  const preselected = batches.find(({ id }) => id === props.batchId);
  const [files, setFiles] = useState<PickedFile[]>([]);
  const [batchId, setBatchId] = useState(preselected?.id ?? NEW_BATCH);
  const [name, setName] = useState("");
  const [admits, setAdmits] = useState(true);
  const transfer = useTransfer();

  const isLocked = transfer.isBusy || transfer.progress !== null;
  const fault = faultOfUpload(files);
  const sendable = files.filter((file) => !isTooLarge(file));
  const isNew = batchId === NEW_BATCH;
  const submitLabel = transfer.error ? "Try again" : `Upload ${plural(sendable.length, "file")}`;

  return (
    <>
      {preselected && files.length === 0 && (
        <Notice tone="passedOn">
          Distillates will join Batch {preselected.number}, “{preselected.name}”.
        </Notice>
      )}
      <DropZone
        isDisabled={isLocked}
        isCompact={files.length > 0}
        onPick={(more) => setFiles((listed) => withMore(listed, more))}
      />
      {files.length > 0 && (
        <Card
          title="Ready to upload"
          aside={<span role="status">{plural(files.length, "file")}</span>}
        >
          <PickedList files={files} isLocked={isLocked} onChange={setFiles} />
          <form
            className="border-line bg-canvas space-y-4 border-t p-4.5"
            onSubmit={(event) => {
              event.preventDefault();
              transfer.send(files, isNew ? { name, admits } : { batchId, admits });
            }}
          >
            <fieldset disabled={isLocked} className="min-w-0 space-y-3">
              <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
                {batches.length > 0 && (
                  <BatchSelect
                    batches={batches}
                    value={batchId}
                    onChange={setBatchId}
                    hint={
                      isNew || !may("admit")
                        ? "A source that is in a batch already stays there."
                        : "Every distillate in this upload joins it, even from another batch."
                    }
                  />
                )}
                {isNew && (
                  <TextField
                    label="Batch name (optional)"
                    placeholder={nameForUpload(files)}
                    maxLength={LONGEST_NAME}
                    autoComplete="off"
                    value={name}
                    onChange={(event) => setName(event.target.value)}
                  />
                )}
              </div>
              {may("admit") ? (
                <Checkbox
                  label="Admit these sources"
                  hint="Quotes are checked only against admitted sources. Turn this off to read them first, such as when a drafter gathered them."
                  checked={admits}
                  onChange={(event) => setAdmits(event.target.checked)}
                />
              ) : (
                <p className="text-muted">New sources wait until a coordinator admits them.</p>
              )}
            </fieldset>
            {fault && <Notice tone="bad">{fault}</Notice>}
            <Sending progress={transfer.progress} />
            <ErrorNotice error={transfer.error} />
            <div className="flex flex-wrap justify-end gap-2">
              {!isLocked && <Button onClick={() => setFiles([])}>Clear</Button>}
              {!transfer.isBusy && <WaysOut transfer={transfer} />}
              <Button
                type="submit"
                variant="primary"
                aria-busy={transfer.isBusy}
                disabled={fault !== null || sendable.length === 0}
              >
                {transfer.isBusy ? "Uploading…" : submitLabel}
              </Button>
            </div>
          </form>
        </Card>
      )}
    </>
  );
}
