import { BATCH_FILES, filesFingerprint } from "@/lib/features/batches/batch";
import { evidenceKeyOf } from "@/lib/features/chapters/checking/derive";
import { standingOf } from "@/lib/features/chapters/signing/stage";
import { groupedBy } from "@/lib/features/insights/figures";
import { admissionsIn } from "@/lib/features/sources/admitted-sources";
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

/** As it would stand once a job had looked for sources for the claims that lack one. */
async function settleEvidence(db: Transaction): Promise<void> {
  const { id: projectId } = await db.project.findFirstOrThrow();
  const { fingerprint } = await admissionsIn(db, projectId);
  const uncited = await db.claim.findMany({
    where: { support: null },
    select: { id: true, text: true },
  });
  for (const [text, claims] of groupedBy(uncited, (claim) => claim.text)) {
    await db.claim.updateMany({
      where: { id: { in: claims.map(({ id }) => id) } },
      data: { evidenceKey: evidenceKeyOf(text, fingerprint) },
    });
  }
}

/** An approval and a sign-off cover ids, so each copy's would have lapsed. */
export async function signCopies(): Promise<void> {
  const db = database();
  await settleEvidence(db);
  for (const { batchId } of await db.approval.findMany({ select: { batchId: true } })) {
    await approveAgain(db, batchId);
  }
  for (const { id } of await db.chapter.findMany({ where: { stage: "signedOff" } })) {
    await signOffAgain(db, id);
  }
}
