import type { Write } from "@/lib/features/projects/write";
import { discardFile } from "@/lib/features/uploads/discard-files";
import { fileNameOf, sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import type { Source } from "@/lib/platform/generated/client";

/** Also the copies that became nothing, such as a refused one, which only their names give away. */
async function uploadedAs(db: Transaction, source: Source, targetIds: string[]): Promise<string[]> {
  const files = await db.uploadFile.findMany({
    where: {
      upload: { projectId: source.projectId },
      OR: [{ targetId: { in: targetIds } }, { targetId: null }],
    },
    select: { path: true, fileId: true, targetId: true },
  });
  const names = [source.key, `${source.key}.distillate`];
  return files
    .filter(({ path, targetId }) => targetId || names.includes(sourceKey(fileNameOf(path))))
    .flatMap(({ fileId }) => fileId ?? []);
}

/** Every version of the source and of its distillate, as uploaded, as read and as receipts list it. */
export async function eraseFiles(write: Write, source: Source): Promise<void> {
  const { tx, projectId } = write;
  const sourceId = source.id;
  const versions = await tx.sourceVersion.findMany({
    where: { sourceId },
    include: { reading: true },
  });
  const drafts = await tx.distillateVersion.findMany({
    where: { distillate: { sourceId } },
    select: { sha256: true, distillateId: true },
  });
  const targetIds = [...versions.map(({ id }) => id), ...drafts.map((each) => each.distillateId)];
  const hashes = [...versions, ...drafts].map(({ sha256 }) => sha256);
  const copies = await tx.storedFile.findMany({ where: { projectId, sha256: { in: hashes } } });

  const fileIds = new Set([
    ...copies.map(({ id }) => id),
    ...versions.map(({ reading }) => reading.documentFileId),
    ...(await uploadedAs(tx, source, targetIds)),
  ]);
  for (const id of fileIds) await discardFile(write, id, `It was purged with ${source.label}.`);
}
