import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Download } from "@/lib/platform/download";
import { streamFile } from "@/lib/platform/files";
import { found } from "@/lib/platform/refusal";

/** The file that a reading was made of. The source pane draws a PDF’s pages from it. */
export const readingFile = projectUseCase({
  permission: "read",
  input: z.object({ readingId: id }),
  async run({ db, projectId }, { readingId }): Promise<Download> {
    const version = await db.sourceVersion.findFirst({
      where: { readingId, reading: { projectId } },
      select: { fileName: true, fileId: true },
    });
    const { fileName, fileId } = found(version, "file");
    return { fileName, content: streamFile(fileId) };
  },
});
