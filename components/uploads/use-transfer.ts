import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { useProject } from "@/components/shell/project-context";
import { toCallError, type CallError } from "@/components/ui/call";
import type { UploadOptions } from "@/lib/features/uploads/send-files";
import type { PickedFile } from "./picked-files";
import { Transfer, type Progress } from "./transfer";

export interface TransferState {
  isBusy: boolean;
  /** Null until the server has accepted the list of files. */
  progress: Progress | null;
  error: CallError | null;
  /** Starts the upload, or carries on with the one that failed. */
  send: (files: PickedFile[], options: UploadOptions) => void;
  finishWithoutTheRest: () => void;
  startOver: () => void;
}

export function useTransfer(): TransferState {
  const { projectId, paths } = useProject();
  const router = useRouter();
  const transfer = useRef<Transfer | null>(null);
  const isUnderWay = useRef(false);
  const isOnPage = useRef(true);
  const [isBusy, setBusy] = useState(false);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [error, setError] = useState<CallError | null>(null);

  useEffect(() => {
    isOnPage.current = true;
    return () => {
      isOnPage.current = false;
    };
  }, []);

  async function complete(prepare: () => Promise<Transfer | null>): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setBusy(true);
    setError(null);
    // Going to another page of the app leaves the upload running. Closing the tab would not.
    const askBeforeClosing = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener("beforeunload", askBeforeClosing);
    try {
      const sent = await prepare();
      await sent?.finish();
      if (sent && isOnPage.current) router.push(paths.uploadReport(sent.uploadId));
    } catch (caught) {
      setError(toCallError(caught));
      setBusy(false);
      isUnderWay.current = false;
    } finally {
      removeEventListener("beforeunload", askBeforeClosing);
    }
  }

  return {
    isBusy,
    progress,
    error,
    send: (files, options) =>
      void complete(async () => {
        transfer.current ??= await Transfer.start(projectId, files, options);
        await transfer.current.send(setProgress);
        return transfer.current;
      }),
    finishWithoutTheRest: () => void complete(() => Promise.resolve(transfer.current)),
    startOver: () => {
      transfer.current = null;
      setProgress(null);
      setError(null);
    },
  };
}
