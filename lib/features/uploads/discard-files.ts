// Deletes the bytes of files that a project may not keep. Their rows stay, and say why.
import type { Write } from "@/lib/features/projects/write";
import { isZip } from "@/lib/formats/intake/zip";
import type { Transaction } from "@/lib/platform/database/client";
import type { UploadFile } from "@/lib/platform/generated/client";

/** Equal bytes are stored once, so another source or a chapter may rest on the same file. */
async function isInUse(db: Transaction, projectId: string, fileId: string): Promise<boolean> {
  const kept = { projectId, purge: null };
  const asText = [{ fileId }, { markdownFileId: fileId }];
  const users = [
    await db.sourceVersion.count({ where: { source: kept, fileId } }),
    await db.reading.count({
      where: { projectId, documentFileId: fileId, versions: { some: { source: kept } } },
    }),
    await db.chapterVersion.count({ where: { chapter: { projectId }, OR: asText } }),
  ];
  return users.some((count) => count > 0);
}

async function forget(write: Write, file: UploadFile, message: string): Promise<void> {
  const { id, uploadId, path, outcome } = file;
  const wasUndecided = outcome === "pending" || outcome === "needsConsent";
  await write.tx.uploadFile.updateMany({
    where: { id },
    data: { fileId: null, targetId: null, message, outcome: wasUndecided ? "refused" : outcome },
  });

  const steps = path.split("/");
  const folders = steps.slice(0, -1).map((_, at) => steps.slice(0, at + 1).join("/"));
  const zips = await write.tx.uploadFile.findMany({
    where: { uploadId, path: { in: folders.filter(isZip) } },
  });
  for (const { fileId } of zips) {
    if (fileId) await discardFile(write, fileId, "It held a purged file, so it was not kept.");
  }
}

/** Takes any zip that held the file with it. The zip's other files are stored apart, and stay. */
export async function discardFile(write: Write, fileId: string, message: string): Promise<void> {
  const { tx, projectId } = write;
  if (await isInUse(tx, projectId, fileId)) return;
  await tx.storedFile.deleteMany({ where: { id: fileId, projectId } });
  const files = await tx.uploadFile.findMany({ where: { fileId, upload: { projectId } } });
  for (const file of files) await forget(write, file, message);
}
