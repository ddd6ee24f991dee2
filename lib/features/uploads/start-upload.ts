import { randomUUID } from "node:crypto";
import { z } from "zod";
import { may } from "@/lib/features/projects/permissions";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { isClutter } from "@/lib/formats/intake/clutter";
import { FILE_KINDS } from "@/lib/formats/intake/kinds";
import { FILE_TOO_LARGE } from "@/lib/formats/intake/limits";
import { STAGE_LIFETIME_MS } from "@/lib/platform/files";
import type { Prisma } from "@/lib/platform/generated/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { itemAt } from "@/lib/text/item-at";
import { asOneLine } from "@/lib/text/one-line";
import { expectUpload } from "./expect-upload";
import { faultOfUpload, isTooLarge, LONGEST_NAME, nameForUpload } from "./manifest";

const listedFile = z.object({
  /** Only ever a label: nothing is written to a disk under it. */
  path: z.string().min(1).max(1000, "A file’s name and folders come to over 1,000 characters."),
  size: z.number().int().min(0),
  takenAs: z.enum(FILE_KINDS).optional(),
});

type Listed = z.output<typeof listedFile>;

export interface StartedUpload {
  uploadId: string;
  /** The files to send. Those that are missing were refused, or are a system's clutter. */
  wanted: { uploadFileId: string; path: string }[];
}

/** The sender goes on using the path as it gave it, and everyone else sees this. */
function labelOf({ path }: Listed): string {
  return asOneLine(path) || "untitled";
}

function requireAcceptable(files: Listed[]): void {
  if (files.length === 0) throw new Refusal("invalid", "There are no files in this upload.");
  const fault = faultOfUpload(files);
  if (fault) throw new Refusal("too-large", fault);
  if (new Set(files.map(labelOf)).size < files.length) {
    throw new Refusal("invalid", "Two of these files have the same name. Rename one.");
  }
}

function rowFor(uploadId: string, file: Listed): Prisma.UploadFileCreateManyInput & { id: string } {
  const row = { id: randomUUID(), uploadId, path: labelOf(file), takenAs: file.takenAs };
  return isTooLarge(file) ? { ...row, outcome: "refused", message: FILE_TOO_LARGE } : row;
}

/** Nothing of an upload is seen or kept until it is finished, so that is what the log records. */
export const startUpload = projectUseCase({
  permission: "upload",
  input: z.object({
    files: z.array(listedFile),
    /** Of the upload, and of the batch that it starts. */
    name: z
      .string()
      .overwrite(asOneLine)
      .max(LONGEST_NAME, "Use a name of at most 100 characters.")
      .optional(),
    batchId: id.optional(),
    admits: z.boolean().default(true),
  }),
  run(context, input): Promise<StartedUpload> {
    const { batchId } = input;
    const files = input.files.filter(({ path }) => !isClutter(path));
    requireAcceptable(files);
    expectUpload();
    const name = input.name || asOneLine(nameForUpload(files));
    const uploadId = randomUUID();
    const rows = files.map((file) => rowFor(uploadId, file));
    const wanted = rows.flatMap(({ id: uploadFileId, outcome }, at) => {
      return outcome === "refused" ? [] : [{ uploadFileId, path: itemAt(files, at).path }];
    });

    return context.write(async ({ tx, projectId, actor }) => {
      if (batchId) found(await tx.batch.findFirst({ where: { id: batchId, projectId } }), "batch");
      const abandonedBefore = new Date(Date.now() - STAGE_LIFETIME_MS);
      await tx.upload.deleteMany({
        where: { projectId, jobId: null, createdAt: { lt: abandonedBefore } },
      });

      const admits = input.admits && may(actor, "admit");
      await tx.upload.create({
        data: { id: uploadId, projectId, actorId: actor.id, name, admits, batchId },
      });
      await tx.uploadFile.createMany({ data: rows });
      return { uploadId, wanted };
    });
  },
});
