import { database } from "@/lib/platform/database/client";
import { isPostgresql } from "@/lib/platform/database/location";
import { countRows } from "@/lib/platform/database/rows";
import type { Job, JobLane, Prisma } from "@/lib/platform/generated/client";
import { claimUnlocked, type ClaimedJob } from "./claim-unlocked";
import { hasDied, thisProcess } from "./lease-owner";
import { UNFINISHED } from "./queue";

export const MAX_ATTEMPTS = 3;
export const LEASE_MS = 30_000;

/** Times the number of attempts so far. It gives a passing fault, such as a lock, time to clear. */
const RETRY_DELAY_MS = 2_000;

/** The job may be what kills the server, and then trying again would never end. */
const KEEPS_STOPPING = "The server stopped while it was working on this.";

const NO_LEASE = { leaseOwner: null, leaseExpiresAt: null };

/** Every claim raises `attempts`, so a runner that lost its lease no longer matches the row. */
type Lease = Pick<Job, "id" | "attempts">;

type Candidate = Pick<Job, "id" | "status" | "attempts" | "leaseOwner" | "leaseExpiresAt">;

export interface ClaimOptions {
  lane?: JobLane;
  skipRetryDelay?: boolean;
}

function fromNow(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds);
}

/** On a queued job, `leaseExpiresAt` is the earliest time for the next attempt. */
function isClaimable(job: Candidate, { skipRetryDelay = false }: ClaimOptions): boolean {
  if (job.leaseExpiresAt === null || job.leaseExpiresAt <= new Date()) return true;
  if (job.status === "queued") return skipRetryDelay;
  return job.leaseOwner !== null && hasDied(job.leaseOwner);
}

/** Of a project's checks only the oldest may run, since each builds on those before it. */
function candidatesIn(lane: JobLane): Promise<Candidate[]> {
  return database().job.findMany({
    where: { lane, ...UNFINISHED },
    orderBy: { createdAt: "asc" },
    distinct: lane === "checks" ? "projectId" : undefined,
    select: { id: true, status: true, attempts: true, leaseOwner: true, leaseExpiresAt: true },
  });
}

function failure(error: string): Prisma.JobUpdateManyMutationInput {
  return { ...NO_LEASE, status: "failed", error, finishedAt: new Date() };
}

/** Only its lease says that a runner is gone: containers may share a host's name and a process id. */
async function claimOnPostgresql({
  lane = "checks",
  skipRetryDelay = false,
}: ClaimOptions): Promise<ClaimedJob | null> {
  await database().job.updateMany({
    where: {
      lane,
      ...UNFINISHED,
      attempts: { gte: MAX_ATTEMPTS },
      leaseExpiresAt: { lte: new Date() },
    },
    data: failure(KEEPS_STOPPING),
  });
  const lease = { leaseOwner: thisProcess(), leaseExpiresAt: fromNow(LEASE_MS) };
  return claimUnlocked({ lane, skipRetryDelay, maxAttempts: MAX_ATTEMPTS, ...lease });
}

async function claimOnSqlite(options: ClaimOptions): Promise<ClaimedJob | null> {
  const { job: jobs } = database();
  for (const candidate of await candidatesIn(options.lane ?? "checks")) {
    if (!isClaimable(candidate, options)) continue;
    // Each change below has the candidate as its condition, so only one runner can make it.
    if (candidate.attempts >= MAX_ATTEMPTS) {
      await jobs.updateMany({ where: candidate, data: failure(KEEPS_STOPPING) });
      return claimOnSqlite(options);
    }
    const [claimed] = await jobs.updateManyAndReturn({
      where: candidate,
      data: {
        status: "running",
        attempts: candidate.attempts + 1,
        leaseOwner: thisProcess(),
        leaseExpiresAt: fromNow(LEASE_MS),
      },
    });
    if (claimed) return claimed;
  }
  return null;
}

export function claimNextJob(options: ClaimOptions = {}): Promise<ClaimedJob | null> {
  return isPostgresql() ? claimOnPostgresql(options) : claimOnSqlite(options);
}

async function updateIfHeld(
  { id, attempts }: Lease,
  data: Prisma.JobUpdateManyMutationInput,
): Promise<boolean> {
  const where = { id, attempts, status: "running" } as const;
  const { count } = await database().job.updateMany({ where, data });
  return count === 1;
}

export async function isHeld({ id, attempts }: Lease): Promise<boolean> {
  return (await countRows(database(), "Job", { id, attempts, status: "running" })) > 0;
}

/** False when the job was cancelled, or has passed to another runner. */
export function renewLease(
  lease: Lease,
  progress?: Pick<Job, "progressDone" | "progressTotal">,
): Promise<boolean> {
  return updateIfHeld(lease, { ...progress, leaseExpiresAt: fromNow(LEASE_MS) });
}

/** Lets another runner take the job now, without waiting for the lease to run out. */
export async function handBack(lease: Lease): Promise<void> {
  await updateIfHeld(lease, { status: "queued", leaseOwner: null, leaseExpiresAt: new Date() });
}

/** Says that the runner of a cancelled job has stopped working on it. */
export async function letGoIfCancelled({ id, attempts }: Lease): Promise<void> {
  await database().job.updateMany({ where: { id, attempts, status: "cancelled" }, data: NO_LEASE });
}

export async function recordSuccess(lease: Lease): Promise<void> {
  await updateIfHeld(lease, { ...NO_LEASE, status: "done", error: null, finishedAt: new Date() });
}

export async function recordFailure(lease: Lease, error: string): Promise<void> {
  if (lease.attempts >= MAX_ATTEMPTS) {
    await updateIfHeld(lease, failure(error));
    return;
  }
  const leaseExpiresAt = fromNow(RETRY_DELAY_MS * lease.attempts);
  await updateIfHeld(lease, { status: "queued", error, leaseOwner: null, leaseExpiresAt });
}
