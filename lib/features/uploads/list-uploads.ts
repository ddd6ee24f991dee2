import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { emptyTally, tallies, type Tally } from "./tally";

export interface UploadRow {
  id: string;
  name: string;
  uploadedBy: string;
  uploadedAt: string;
  tally: Tally;
}

export const listUploads = projectUseCase({
  permission: "read",
  input: z.object({ page: pageNumber.optional() }),
  async run({ db, projectId }, { page = 1 }): Promise<Page<UploadRow>> {
    const where = { projectId, jobId: { not: null } };
    const uploads = await db.upload.findMany({
      where,
      orderBy: { createdAt: "desc" },
      ...pageWindow(page),
      include: { actor: { select: { name: true } } },
    });
    const ids = uploads.map(({ id }) => id);
    const tallyOf = await tallies(db, ids);
    const rows = uploads.map(({ id, name, actor, createdAt }) => ({
      id,
      name,
      uploadedBy: actor.name,
      uploadedAt: createdAt.toISOString(),
      tally: tallyOf.get(id) ?? emptyTally(),
    }));
    return toPage(rows, page, await db.upload.count({ where }));
  },
});
