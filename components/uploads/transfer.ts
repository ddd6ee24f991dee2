import { call, CallError, toCallError } from "@/components/ui/call";
import { withQuery } from "@/lib/features/projects/paths";
import type { UploadOptions } from "@/lib/features/uploads/send-files";
import type { PickedFile } from "./picked-files";

/** The server stores one chunk at a time, so more would only crowd out colleagues' requests. */
const FILES_AT_ONCE = 3;

export interface Progress {
  sentBytes: number;
  totalBytes: number;
  sentFiles: number;
  totalFiles: number;
}

interface Parcel extends PickedFile {
  uploadFileId: string;
  sentBytes: number;
  hasArrived: boolean;
}

function refusalOf(request: XMLHttpRequest): CallError {
  const body = request.response as Pick<CallError, "code" | "message"> | null;
  if (body) return new CallError(body.code, body.message);
  // An answer that is not ours comes from a proxy in front of the server.
  return request.status === 413
    ? new CallError(
        "too-large",
        "A proxy on the way refuses files this large. Tell your administrator.",
      )
    : new CallError("failed", "The server did not take it.");
}

/** Not `fetch`, which cannot say how much of a request has gone. */
function put(address: string, file: File, onProgress: (bytes: number) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", address);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    request.onload = () => (request.status === 200 ? resolve() : reject(refusalOf(request)));
    request.onerror = () => {
      reject(
        new CallError("offline", "The connection dropped, or the file has been changed or moved."),
      );
    };
    request.send(file);
  });
}

/** One upload on its way. After a failure, sending again sends only what has not arrived. */
export class Transfer {
  private constructor(
    private readonly projectId: string,
    readonly uploadId: string,
    private readonly parcels: Parcel[],
  ) {}

  static async start(
    projectId: string,
    files: PickedFile[],
    options: UploadOptions,
  ): Promise<Transfer> {
    const listed = files.map(({ path, size, takenAs }) => ({ path, size, takenAs }));
    const { uploadId, wanted } = await call("startUpload", {
      ...options,
      projectId,
      files: listed,
    });
    const idOf = new Map(wanted.map(({ path, uploadFileId }) => [path, uploadFileId]));
    const parcels = files.flatMap((file) => {
      const uploadFileId = idOf.get(file.path);
      return uploadFileId ? [{ ...file, uploadFileId, sentBytes: 0, hasArrived: false }] : [];
    });
    return new Transfer(projectId, uploadId, parcels);
  }

  get progress(): Progress {
    const { parcels } = this;
    return {
      sentBytes: parcels.reduce((sum, { sentBytes }) => sum + sentBytes, 0),
      totalBytes: parcels.reduce((sum, { size }) => sum + size, 0),
      sentFiles: parcels.filter(({ hasArrived }) => hasArrived).length,
      totalFiles: parcels.length,
    };
  }

  /** Tries every file, then throws the first failure if there was one. */
  async send(onProgress: (progress: Progress) => void): Promise<void> {
    const waiting = this.parcels.filter(({ hasArrived }) => !hasArrived);
    const failures: CallError[] = [];
    const announce = (): void => onProgress(this.progress);
    const work = async (): Promise<void> => {
      for (let parcel = waiting.shift(); parcel; parcel = waiting.shift()) {
        try {
          await this.sendOne(parcel, announce);
        } catch (error) {
          const { code, message } = toCallError(error);
          failures.push(new CallError(code, `${parcel.path} was not sent. ${message}`));
          parcel.sentBytes = 0;
        }
        announce();
      }
    };
    announce();
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
    if (failures[0]) throw failures[0];
  }

  finish(): Promise<void> {
    return call("finishUpload", { projectId: this.projectId, uploadId: this.uploadId });
  }

  private async sendOne(parcel: Parcel, announce: () => void): Promise<void> {
    const { uploadFileId, size, file } = parcel;
    const address = withQuery("/api/upload", { projectId: this.projectId, uploadFileId, size });
    await put(address, file, (bytes) => {
      parcel.sentBytes = bytes;
      announce();
    });
    parcel.sentBytes = size;
    parcel.hasArrived = true;
  }
}
