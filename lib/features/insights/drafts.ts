// Counted by the database. Prisma could do it only by loading every distillate of the project.
import type { Transaction } from "@/lib/platform/database/client";
import { Prisma } from "@/lib/platform/generated/client";

export interface DraftRow {
  id: string;
  source: string;
  /** Whoever brought its first version. */
  drafter: string;
  quotes: number | bigint;
}

const DRAFTS = Prisma.sql`
  SELECT d."id", s."label" AS "source", a."name" AS "drafter",
    (SELECT count(*) FROM "Quote" WHERE "distillateId" = d."id") AS "quotes"
  FROM "Distillate" d
  JOIN "Source" s ON s."id" = d."sourceId"
  JOIN "DistillateVersion" v ON v."distillateId" = d."id" AND v."number" = 1
  JOIN "Actor" a ON a."id" = v."actorId"`;

export async function draftsOf(db: Transaction, ids: string[]): Promise<DraftRow[]> {
  if (ids.length === 0) return [];
  return db.$queryRaw`${DRAFTS} WHERE d."id" IN (${Prisma.join(ids)})`;
}

export function quotesOfDrafters(
  db: Transaction,
  projectId: string,
): Promise<Pick<DraftRow, "drafter" | "quotes">[]> {
  return db.$queryRaw`
    SELECT "drafter", CAST(sum("quotes") AS INTEGER) AS "quotes"
    FROM (${DRAFTS} WHERE d."projectId" = ${projectId}) AS sub GROUP BY "drafter"`;
}
