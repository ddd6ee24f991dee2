import { BATCH_FILES, filesFingerprint } from "@/lib/features/batches/batch";
import { standingOf } from "@/lib/features/chapters/signing/stage";
import { database, type Transaction } from "@/lib/platform/database/client";

async function approveAgain(tx: Transaction, batchId: string): Promise<void> {
  const batch = await tx.batch.findUniqueOrThrow({ where: { id: batchId }, include: BATCH_FILES });
  await tx.approval.updateMany({
    where: { batchId },
    data: { fingerprint: filesFingerprint(batch) },
  });
}

async function signOffAgain(tx: Transaction, chapterId: string): Promise<void> {
  const chapter = await tx.chapter.findUniqueOrThrow({ where: { id: chapterId } });
  const covers = JSON.stringify((await standingOf(tx, chapter)).coverages.signOff);
  await tx.chapterSignature.updateMany({ where: { chapterId, kind: "signOff" }, data: { covers } });
}

/** An approval and a sign-off cover ids, so each copy's would have lapsed. */
export async function signCopies(): Promise<void> {
  const db = database();
  for (const { batchId } of await db.approval.findMany({ select: { batchId: true } })) {
    await approveAgain(db, batchId);
  }
  for (const { id } of await db.chapter.findMany({ where: { stage: "signedOff" } })) {
    await signOffAgain(db, id);
  }
}
