import type { Transaction } from "@/lib/platform/database/client";
import type { UploadOutcome } from "@/lib/platform/generated/enums";

export type Tally = Record<UploadOutcome, number>;

export function emptyTally(): Tally {
  return {
    pending: 0,
    added: 0,
    newVersion: 0,
    unchanged: 0,
    attachment: 0,
    needsConsent: 0,
    refused: 0,
  };
}

/** How many files of each upload met each outcome. */
export async function tallies(db: Transaction, uploadIds: string[]): Promise<Map<string, Tally>> {
  const groups = await db.uploadFile.groupBy({
    by: ["uploadId", "outcome"],
    where: { uploadId: { in: uploadIds } },
    _count: true,
  });
  const byUpload = new Map<string, Tally>();
  for (const { uploadId, outcome, _count } of groups) {
    byUpload.set(uploadId, { ...(byUpload.get(uploadId) ?? emptyTally()), [outcome]: _count });
  }
  return byUpload;
}
