import { database } from "@/lib/platform/database/client";
import type { Job, JobLane } from "@/lib/platform/generated/client";

export type ClaimedJob = Pick<Job, "id" | "projectId" | "kind" | "payload" | "attempts">;

export interface Claim {
  lane: JobLane;
  skipRetryDelay: boolean;
  maxAttempts: number;
  leaseOwner: string;
  leaseExpiresAt: Date;
}

/**
 * PostgreSQL's claim, in one statement. Runners that ask together pass over each other's rows, so
 * each gets another job and none waits. A project's checks stay behind its oldest even then,
 * and behind a cancelled one whose runner has yet to let go of it.
 */
export async function claimUnlocked(claim: Claim): Promise<ClaimedJob | null> {
  const { lane, skipRetryDelay, maxAttempts, leaseOwner, leaseExpiresAt } = claim;
  const now = new Date();
  const [job] = await database().$queryRaw<ClaimedJob[]>`
    UPDATE "Job"
    SET "status" = 'running', "attempts" = "attempts" + 1,
      "leaseOwner" = ${leaseOwner}, "leaseExpiresAt" = ${leaseExpiresAt}
    WHERE "id" = (
      SELECT "id" FROM "Job" AS job
      WHERE "lane" = ${lane}::"JobLane" AND "status" IN ('queued', 'running')
        AND "attempts" < ${maxAttempts}
        AND ("leaseExpiresAt" IS NULL OR "leaseExpiresAt" <= ${now}
          OR (${skipRetryDelay} AND "status" = 'queued'))
        AND ("lane" <> 'checks' OR NOT EXISTS (
          SELECT 1 FROM "Job" AS earlier
          WHERE earlier."projectId" = job."projectId" AND earlier."lane" = 'checks'
            AND (earlier."status" IN ('queued', 'running') AND earlier."createdAt" < job."createdAt"
              OR earlier."status" = 'cancelled' AND earlier."leaseOwner" IS NOT NULL
                AND earlier."leaseExpiresAt" > ${now})))
      ORDER BY "createdAt" LIMIT 1
      FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING "id", "projectId", "kind", "payload", "attempts"`;
  return job ?? null;
}
