import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { UploadFile } from "@/lib/platform/generated/client";
import { takeBackChapterPart } from "./chapter";
import { takeBackDistillate } from "./distillate";
import { takeBackSource } from "./source";
import type { TakeBack } from "./taking-back";

const IN_USE = ["added", "newVersion", "unchanged"] as const;

/** Does the slow part, such as checking a text, before the write opens. */
export async function prepareTakeBack(
  context: ProjectContext,
  { id, uploadId, kind, outcome, targetId, fileId }: UploadFile,
): Promise<TakeBack | null> {
  if (!targetId || !fileId || !IN_USE.some((used) => used === outcome)) return null;

  // Setting a spare copy aside must leave the file that it is a copy of alone.
  const others = await context.db.uploadFile.count({
    where: { uploadId, kind, targetId, id: { not: id }, outcome: { in: [...IN_USE] } },
  });
  if (outcome === "unchanged" && others > 0) return null;

  if (kind === "source") return takeBackSource(targetId);
  if (kind === "distillate") return takeBackDistillate(context, targetId, { fileId, outcome });
  return takeBackChapterPart(targetId, kind === "claims" ? "claims" : "text", fileId);
}
