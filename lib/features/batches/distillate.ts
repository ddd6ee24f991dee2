import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";

const DETAILS = {
  currentVersion: true,
  source: { include: { admittedVersion: true, batchEntry: true } },
} satisfies Prisma.DistillateInclude;

type Row = Prisma.DistillateGetPayload<{ include: typeof DETAILS }>;

export interface Distillate extends Row {
  currentVersion: NonNullable<Row["currentVersion"]>;
  batchId: string | null;
  /** The reading to check against now. `readingId` is the one that was last checked against. */
  admittedReadingId: string | null;
}

export async function findDistillate(
  db: Transaction,
  projectId: string,
  id: string,
): Promise<Distillate> {
  const stored = await db.distillate.findFirst({ where: { id, projectId }, include: DETAILS });
  const row = found(stored, "distillate");
  return {
    ...row,
    currentVersion: found(row.currentVersion, "distillate"),
    batchId: row.source.batchEntry?.batchId ?? null,
    admittedReadingId: row.source.admittedVersion?.readingId ?? null,
  };
}
