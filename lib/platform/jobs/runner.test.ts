import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { hostname } from "node:os";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { database } from "@/lib/platform/database/client";
import type { Job } from "@/lib/platform/generated/client";
import { log } from "@/lib/platform/log";
import { useTestDatabase } from "@/tests/support/database";
import { IS_POSTGRESQL } from "@/tests/support/postgresql";
import { claimNextJob, LEASE_MS, MAX_ATTEMPTS, recordSuccess, renewLease } from "./lease";
import { cancelJob, enqueueJob, wakeJobs } from "./queue";
import { runPendingJobs, startJobRunner, type JobHandler } from "./runner";

const PAST = new Date("2000-01-01");
const FUTURE = new Date("2999-01-01");

let seen: unknown[];
const note: JobHandler = async ({ payload }) => {
  seen.push(payload);
};

log.level = "silent";
useTestDatabase();
beforeEach(async () => {
  seen = [];
  await database().project.deleteMany();
  const data = ["a", "b"].map((id) => ({ id, name: id, rules: "{}" }));
  await database().project.createMany({ data });
});

function enqueue(kind: string, payload: unknown, projectId = "a"): Promise<string> {
  return database().$transaction((tx) => enqueueJob(tx, { projectId, kind, payload }));
}

function jobRow(id: string): Promise<Job> {
  return database().job.findUniqueOrThrow({ where: { id } });
}

async function enqueueAsRunning(lease: Partial<Job>): Promise<string> {
  const id = await enqueue("note", "held");
  const data = { status: "running" as const, attempts: 1, leaseOwner: "elsewhere 1 0", ...lease };
  await database().job.update({ where: { id }, data });
  return id;
}

/** Leaves the database's own use of the event loop real. */
function freezeTimers(): void {
  vi.useFakeTimers({
    toFake: ["Date", "setTimeout", "clearTimeout", "setInterval", "clearInterval"],
  });
  onTestFinished(() => void vi.useRealTimers());
}

test("a project's jobs run in order, even when enqueued in the same millisecond", async () => {
  freezeTimers();
  for (const step of [1, 2, 3, 4]) await enqueue("note", step);
  await runPendingJobs({ note });
  expect(seen).toEqual([1, 2, 3, 4]);
});

test("a finished job keeps its progress and gives up its lease", async () => {
  const id = await enqueue("count", null);
  await runPendingJobs({ count: ({ reportProgress }) => reportProgress(2, 3) });
  expect(await jobRow(id)).toMatchObject({
    status: "done",
    progressDone: 2,
    progressTotal: 3,
    leaseOwner: null,
    finishedAt: expect.any(Date),
  });
});

test("a live lease holds back its own project and no other", async () => {
  await enqueueAsRunning({ leaseExpiresAt: FUTURE });
  await enqueue("note", "same project");
  await enqueue("note", "other project", "b");
  await runPendingJobs({ note });
  expect(seen).toEqual(["other project"]);
});

test("a job resumes once its lease has expired", async () => {
  const id = await enqueueAsRunning({ leaseExpiresAt: PAST });
  await runPendingJobs({ note });
  expect(await jobRow(id)).toMatchObject({ status: "done", attempts: 2 });
});

test.skipIf(IS_POSTGRESQL).each([
  ["has ended", () => spawnSync(process.execPath, ["--version"]).pid, ["held"]],
  ["had this one's id", () => process.pid, ["held"]],
  ["is alive", () => process.ppid, []],
])("an unexpired lease of a local process that %s is judged at once", async (_what, pid, ran) => {
  await enqueueAsRunning({ leaseOwner: `${hostname()} ${pid()} 0`, leaseExpiresAt: FUTURE });
  await runPendingJobs({ note });
  expect(seen).toEqual(ran);
});

test.runIf(IS_POSTGRESQL)(
  "a twin container's lease is kept, though it has this name and id",
  async () => {
    await enqueueAsRunning({
      leaseOwner: `${hostname()} ${process.pid} 0`,
      leaseExpiresAt: FUTURE,
    });
    await runPendingJobs({ note });
    expect(seen).toEqual([]);
  },
);

test.runIf(IS_POSTGRESQL)(
  "a runner passes over a job that another is taking, and those behind it",
  async () => {
    const id = await enqueue("note", "being taken");
    await enqueue("note", "same project");
    await enqueue("note", "other project", "b");
    await database().$transaction(async (tx) => {
      await tx.$executeRaw`SELECT 1 FROM "Job" WHERE "id" = ${id} FOR UPDATE`;
      await runPendingJobs({ note });
    });
    expect(seen).toEqual(["other project"]);
  },
);

test.runIf(IS_POSTGRESQL)(
  "a cancelled job holds its project until its runner has stopped",
  async () => {
    const id = await enqueue("slow", null);
    await enqueue("note", "next");
    await runPendingJobs({
      note,
      async slow() {
        await cancelJob(database(), id);
        seen.push(await claimNextJob());
      },
    });
    expect(seen).toEqual([null, "next"]);
  },
);

test("many runners share many jobs, and each is taken once", async () => {
  const data = Array.from({ length: 30 }, (_, payload) => {
    return { projectId: "a", lane: "runs" as const, kind: "note", payload: String(payload) };
  });
  await database().job.createMany({ data });
  await Promise.all(Array.from({ length: 8 }, () => runPendingJobs({ note })));
  expect(seen.toSorted()).toEqual(data.map(({ payload }) => Number(payload)).toSorted());
});

test("a runner that is stopped hands its job back, and another takes it at once", async () => {
  const id = await enqueue("note", "handed on");
  let cancel: AbortSignal | undefined;
  const runner = startJobRunner({
    note: async (job) => {
      ({ cancel } = job);
      await once(cancel, "abort");
      cancel.throwIfAborted();
    },
  });
  await vi.waitUntil(() => cancel, { timeout: 30_000 });
  await runner.stop(0);
  expect(cancel!.aborted).toBe(true);
  expect(await claimNextJob()).toMatchObject({ id, attempts: 2 });
});

test("a job that keeps killing its server is failed, and the next one runs", async () => {
  const id = await enqueueAsRunning({ attempts: MAX_ATTEMPTS, leaseExpiresAt: PAST });
  await enqueue("note", "next");
  await runPendingJobs({ note });
  expect(await jobRow(id)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/stopped/),
  });
  expect(seen).toEqual(["next"]);
});

test("a job that always throws is failed with its error after its attempts", async () => {
  const broken = vi.fn().mockRejectedValue(new Error("No luck"));
  const id = await enqueue("broken", null);
  await enqueue("note", "next");
  await runPendingJobs({ broken, note });
  expect(broken).toHaveBeenCalledTimes(MAX_ATTEMPTS);
  expect(await jobRow(id)).toMatchObject({ status: "failed", error: "No luck" });
  expect(seen).toEqual(["next"]);
});

test("a job that succeeds on a retry shows no error", async () => {
  const id = await enqueue("flaky", null);
  await runPendingJobs({ flaky: vi.fn().mockRejectedValueOnce(new Error("Once")) });
  expect(await jobRow(id)).toMatchObject({ status: "done", attempts: 2, error: null });
});

test("of many runners that reach for one job, one gets it", async () => {
  await enqueue("note", null);
  const claims = await Promise.all(Array.from({ length: 10 }, () => claimNextJob()));
  expect(claims.filter(Boolean)).toHaveLength(1);
});

test("a runner that lost its lease can neither renew nor finish the job", async () => {
  const id = await enqueueAsRunning({ leaseExpiresAt: PAST });
  const lostLease = await jobRow(id);
  await claimNextJob();
  expect(await renewLease(lostLease)).toBe(false);
  await recordSuccess(lostLease);
  expect(await jobRow(id)).toMatchObject({ status: "running", attempts: 2 });
});

test("the heartbeat keeps the lease of a long job", async () => {
  freezeTimers();
  const id = await enqueue("long", null);
  await runPendingJobs({
    async long() {
      await vi.advanceTimersByTimeAsync(LEASE_MS * 2);
      seen.push(await claimNextJob());
    },
  });
  expect(seen).toEqual([null]);
  expect(await jobRow(id)).toMatchObject({ status: "done", attempts: 1 });
});

test("the background runner takes a job when it is woken, with no timer's help", async () => {
  freezeTimers();
  let started = (): void => undefined;
  const hasStarted = new Promise<void>((resolve) => (started = resolve));
  const runner = startJobRunner({ signal: async () => started() });
  // The runner sets its timer when it has found nothing to do.
  do await database().job.count();
  while (vi.getTimerCount() === 0);

  const id = await enqueue("signal", null);
  wakeJobs();
  await hasStarted;
  await runner.stop();
  expect(await jobRow(id)).toMatchObject({ status: "done" });
});
