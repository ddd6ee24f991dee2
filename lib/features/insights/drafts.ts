// Counted by the database. Prisma could do it only by loading every quote.
import type { Transaction } from "@/lib/platform/database/client";
import { among, query } from "@/lib/platform/database/direct";
import { Prisma } from "@/lib/platform/generated/client";

export interface DraftRow {
  id: string;
  source: string;
  /** Whoever brought its first version. */
  drafter: string;
  quotes: number;
}

/** The distillates that are in these batches now, and those with the ids in `others`. */
export function draftsOf(
  db: Transaction,
  batchIds: string[],
  others: string[],
): Promise<DraftRow[]> {
  return query(
    db,
    Prisma.sql`
      SELECT d."id", s."label" AS "source", a."name" AS "drafter",
        (SELECT count(*) FROM "Quote" WHERE "distillateId" = d."id") AS "quotes"
      FROM "Distillate" d
      JOIN "Source" s ON s."id" = d."sourceId"
      JOIN "DistillateVersion" v ON v."distillateId" = d."id" AND v."number" = 1
      JOIN "Actor" a ON a."id" = v."actorId"
      WHERE d."id" ${among(others)}
        OR d."sourceId" IN (SELECT "sourceId" FROM "BatchEntry" WHERE "batchId" ${among(batchIds)})`,
  );
}
