import { z } from "zod";
import { ACTIVE_MEMBER, toMember, type Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import type { Write } from "@/lib/features/projects/write";
import type { Transaction } from "@/lib/platform/database/client";
import type { Upload } from "@/lib/platform/generated/client";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { Refusal } from "@/lib/platform/refusal";

export const TAKE_IN_UPLOAD_JOB = "take-in-upload";

export const uploadJobPayload = z.object({
  uploadId: z.string(),
  /** The one file that a person has allowed to undo repairs. */
  agreedFileId: z.string().optional(),
});

export const UPLOADER_GONE =
  "Whoever uploaded this may no longer upload here. Download the file and upload it yourself.";

/** The job acts as the uploader whoever set it going, so that they cannot recheck their own file. */
export async function uploaderOf(db: Transaction, upload: Upload): Promise<Member | null> {
  const actor = await db.actor.findFirst({ where: { id: upload.actorId, ...ACTIVE_MEMBER } });
  const member = actor && toMember(actor);
  return member && may(member, "upload") ? member : null;
}

/** Has the upload's pending files taken in. */
export async function enqueueUploadJob(
  write: Write,
  payload: z.output<typeof uploadJobPayload>,
): Promise<void> {
  const jobId = await write.enqueue(TAKE_IN_UPLOAD_JOB, payload);
  await write.tx.upload.update({ where: { id: payload.uploadId }, data: { jobId } });
}

/** A file changed under a running job could be taken in by what it was before. */
export async function requireAtRest(db: Transaction, { jobId }: Upload): Promise<void> {
  if (jobId === null || (await db.job.count({ where: { id: jobId, ...UNFINISHED } })) > 0) {
    throw new Refusal("conflict", "This upload is still being read. Try again when it is done.");
  }
}

export async function requireUploaderPresent(db: Transaction, upload: Upload): Promise<void> {
  if (!(await uploaderOf(db, upload))) throw new Refusal("conflict", UPLOADER_GONE);
}
