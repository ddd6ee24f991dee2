import type { Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import type { Transaction } from "@/lib/platform/database/client";
import { selectRow } from "@/lib/platform/database/rows";
import type { Upload, UploadFile } from "@/lib/platform/generated/client";
import { found, Refusal } from "@/lib/platform/refusal";

export async function findUpload(
  db: Transaction,
  projectId: string,
  uploadId: string,
): Promise<Upload> {
  return found(await selectRow(db, "Upload", { id: uploadId, projectId }), "upload");
}

export type FileOfUpload = UploadFile & { upload: Upload };

export async function findUploadFile(
  db: Transaction,
  projectId: string,
  uploadFileId: string,
): Promise<FileOfUpload> {
  const file = found(await selectRow(db, "UploadFile", { id: uploadFileId }), "file");
  const upload = found(await selectRow(db, "Upload", { id: file.uploadId, projectId }), "file");
  return { ...file, upload };
}

/** An upload may admit its sources, so nobody else may slip a file into it. */
export function requireUploader(upload: Upload, actor: Member): void {
  if (upload.actorId !== actor.id) throw new Refusal("forbidden", "This is someone else’s upload.");
}

export function mayAmend(upload: Upload, actor: Member): boolean {
  return may(actor, "admit") || (upload.actorId === actor.id && may(actor, "upload"));
}

export function requireAmender(upload: Upload, actor: Member): void {
  if (mayAmend(upload, actor)) return;
  throw new Refusal("forbidden", "Only whoever uploaded this, or a coordinator, can change it.");
}
