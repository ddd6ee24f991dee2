import { once } from "node:events";
import { watch } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@/drills/support/client";
import { columnOf, onCopyOf } from "@/drills/support/contents";
import { until, type Drill } from "@/drills/support/drill";
import { inspect } from "@/drills/support/inspect";
import { verifyReceipts } from "@/drills/support/receipts";
import { Server } from "@/drills/support/server";
import { batchFiles, setUpTeam, workThrough, type Team } from "@/drills/support/team";
import { itemAt } from "@/lib/text/item-at";
import { WorkingTeam } from "./working-team";

/** The request that each kill is aimed at, in turn. Other people's are under way at the same time. */
const TARGETS = [
  "upload",
  "repairQuote",
  "approveBatch",
  "getUploadReport",
  "spotCheckQuote",
  "approveBatch",
  "finishUpload",
  "recheckQuote",
  "approveBatch",
];

/** A kill may also come just after the answer, when a write that was not stored would be lost. */
const PAST_THE_ANSWER = 1.25;

const MOST_WAIT_FOR_WRITE_MS = 300_000;

const UNFINISHED_UPLOADS = `
  SELECT Upload.id FROM Upload JOIN Job ON Job.id = jobId WHERE status IN ('queued', 'running')`;

/** Resolves with how long such a request usually takes, as one leaves. */
async function nextRequest(people: WorkingTeam, target: string): Promise<number> {
  let usual: number | undefined;
  people.onRequest = (name, usualMs) => {
    if (name === target) usual ??= usualMs;
  };
  const hasLeft = (): boolean => {
    people.throwIfFailed();
    return usual !== undefined;
  };
  await until(`a request to ${target}`, hasLeft, 1);
  return usual ?? 0;
}

/** Most of a request's time goes on reading, so a kill by the clock alone seldom meets a write. */
async function nextWrite({ databaseFile }: Server): Promise<void> {
  const log = watch(`${databaseFile}-wal`);
  try {
    await once(log, "change", { signal: AbortSignal.timeout(MOST_WAIT_FOR_WRITE_MS) });
  } finally {
    log.close();
  }
}

/** While the people wait, so that nothing but the server's own start can have set the jobs going. */
async function requireResumed({ coordinator }: Team, uploadIds: string[]): Promise<void> {
  const watcher = new Client(coordinator.server);
  for (const [name, value] of coordinator.cookies) watcher.cookies.set(name, value);
  watcher.projectId = coordinator.projectId;
  for (const uploadId of uploadIds) {
    await until("a job to resume", async () => {
      return (await watcher.call("getUploadReport", { uploadId })).state === "done";
    });
  }
}

export async function killDuringWork(drill: Drill, kills: number): Promise<void> {
  const server = await Server.start(drill);
  const team = await setUpTeam(server);
  const people = new WorkingTeam(team);
  // Undisturbed, to learn how long each request takes.
  await workThrough(team, batchFiles("FIRST"));

  let resumed = 0;
  for (let kill = 0; kill < kills; kill += 1) {
    const usualMs = await nextRequest(people, itemAt(TARGETS, kill % TARGETS.length));
    await sleep(drill.random.fraction() * usualMs * PAST_THE_ANSWER);
    if (kill % 2 === 0) await nextWrite(server);
    const resume = people.pause();
    await server.kill();

    await inspect(server.databaseFile, team.ledger).catch((cause: unknown) => {
      throw new Error(`After kill ${kill + 1}: ${(cause as Error).message}`);
    });
    const unfinished = await onCopyOf(server.databaseFile, (db) =>
      columnOf(db, UNFINISHED_UPLOADS),
    );
    await server.start();
    await requireResumed(team, unfinished);
    resumed += unfinished.length;
    if ((kill + 1) % 10 === 0) console.log(`  ${kill + 1} kills so far`);
    resume();
  }
  await people.end();

  const cutOff = [...people.cutOff].map(([name, times]) => `${name} ${times}`).sort();
  console.log(`  Requests cut off and sent again: ${cutOff.join(", ")}`);
  console.log(`  Uploads whose job resumed by itself: ${resumed}`);
  await drill.check("every receipt verifies against the log", () => verifyReceipts(team));
  await drill.check(
    `${kills} kills during work lost nothing, and left nothing in half`,
    async () => {
      await server.kill();
      await inspect(server.databaseFile, team.ledger);
      return team.ledger.describe();
    },
  );
}
