import { z } from "zod";
import { eventsInOrder } from "@/lib/features/audit/read-events";
import { id, type ProjectContext } from "@/lib/features/projects/use-case";
import { eventsHiddenFrom } from "@/lib/features/tasks/blindness";
import { PATHS, type ListedFile, type Manifest } from "@/lib/formats/receipt/manifest";
import type { Transaction } from "@/lib/platform/database/client";
import type { Receipt } from "@/lib/platform/generated/client";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { found, Refusal } from "@/lib/platform/refusal";

export interface ReceiptRow {
  number: number;
  approvedBy: string;
  approvedAt: string;
  /** Its report and its record went with a source that was purged. */
  isPurged: boolean;
}

/** `scopeId` is a batch or a chapter. With no number, its latest receipt is meant. */
export const whichReceipt = z.object({
  scopeId: id,
  number: z.coerce.number().int().min(1).max(1_000_000).optional(),
});

export function manifestOf({ manifest }: Pick<Receipt, "manifest">): Manifest {
  return JSON.parse(manifest) as Manifest;
}

export function reportIn({ files }: Manifest): ListedFile {
  const report = files.find(({ path }) => path === PATHS.report);
  return found(report, "report");
}

/** Newest first. */
export async function receiptsOf(db: Transaction, scopeId: string): Promise<ReceiptRow[]> {
  const receipts = await db.receipt.findMany({
    where: { scopeId },
    orderBy: { number: "desc" },
    take: PAGE_SIZE,
  });
  const rows = receipts.map((receipt) => {
    const manifest = manifestOf(receipt);
    const { approvedBy, approvedAt } = manifest;
    return { number: receipt.number, approvedBy, approvedAt, report: reportIn(manifest).sha256 };
  });
  const reports = await db.storedFile.findMany({
    where: { projectId: receipts[0]?.projectId, sha256: { in: rows.map(({ report }) => report) } },
  });
  return rows.map(({ report, ...row }) => {
    return { ...row, isPurged: !reports.some(({ sha256 }) => sha256 === report) };
  });
}

/** A signed receipt cannot have a verdict taken out, so all of it waits for a blind recheck. */
export async function findReadableReceipt(
  { db, projectId, actor }: ProjectContext,
  { scopeId, number }: z.output<typeof whichReceipt>,
): Promise<Receipt> {
  const where = { projectId, scopeId, number };
  const latest = await db.receipt.findFirst({ where, orderBy: { number: "desc" } });
  const receipt = found(latest, "receipt");
  const itsEvents = { projectId, scopeId, sequence: { lte: receipt.sequence } };
  for await (const events of eventsInOrder(db, itsEvents)) {
    if ((await eventsHiddenFrom(db, actor, events)).size === 0) continue;
    throw new Refusal(
      "conflict",
      "This receipt is hidden from you until a recheck that you could take is done.",
    );
  }
  return receipt;
}

/** A receipt finds its files by their hashes. Null for one that was purged. */
export async function storedFileOf(
  { db, projectId }: { db: Transaction; projectId: string },
  { sha256 }: ListedFile,
): Promise<string | null> {
  const where = { projectId, sha256, publishedAt: { not: null } };
  return (await db.storedFile.findFirst({ where, select: { id: true } }))?.id ?? null;
}
