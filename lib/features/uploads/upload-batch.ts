import { createBatch } from "@/lib/features/batches/create-batch";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Transaction } from "@/lib/platform/database/client";
import type { Upload } from "@/lib/platform/generated/client";
import { findUpload } from "./find-upload";

/** The upload's one batch, made on first need. It is kept on the upload, so a resumed job finds it. */
export async function batchOfUpload(write: MemberWrite, uploadId: string): Promise<string> {
  const upload = await findUpload(write.tx, write.projectId, uploadId);
  if (upload.batchId) return upload.batchId;
  const { id: batchId } = await createBatch(write, upload.name);
  await write.tx.upload.update({ where: { id: uploadId }, data: { batchId } });
  return batchId;
}

/** The batch that the uploader chose, if any: one that is older than the upload was not made by it. */
export async function chosenBatchId(db: Transaction, upload: Upload): Promise<string | null> {
  if (!upload.batchId) return null;
  const batch = await db.batch.findFirst({
    where: { id: upload.batchId, createdAt: { lte: upload.createdAt } },
    select: { id: true },
  });
  return batch?.id ?? null;
}

/** A batch that the upload made for a file which proved to be no distillate was never wanted. */
export async function dropBatchIfEmpty({ tx }: MemberWrite, upload: Upload): Promise<void> {
  const { batchId, projectId } = upload;
  if (!batchId || (await chosenBatchId(tx, upload))) return;
  const none = { none: {} };
  const { count } = await tx.batch.deleteMany({
    where: {
      id: batchId,
      entries: none,
      tasks: none,
      rounds: none,
      returns: none,
      approvals: none,
    },
  });
  if (count === 0) return;
  await tx.upload.updateMany({ where: { projectId, batchId }, data: { batchId: null } });
}
