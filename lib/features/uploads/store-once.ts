import type { Write } from "@/lib/features/projects/write";
import type { StagedFile } from "@/lib/platform/files";

/** The id to refer to these bytes by. If the project has them already, the new copy is dropped. */
export async function storeOnce({ tx, projectId }: Write, staged: StagedFile): Promise<string> {
  const twin = await tx.storedFile.findFirst({
    where: { projectId, sha256: staged.sha256, publishedAt: { not: null } },
    select: { id: true },
  });
  if (!twin) return staged.id;
  await discardStage(tx, staged.id);
  return twin.id;
}

export async function discardStage(tx: Write["tx"], fileId: string): Promise<void> {
  await tx.storedFile.deleteMany({ where: { id: fileId, publishedAt: null } });
}
