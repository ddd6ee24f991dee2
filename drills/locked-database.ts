import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "libsql";
import { BUSY_TIMEOUT_MS } from "@/lib/platform/database/sqlite/adapter";
import type { Files } from "@/tests/support/upload";
import type { Drill } from "./support/drill";
import { goThrough, requireRecovered } from "./support/outage";
import { Server } from "./support/server";
import { batchFiles, batchOf, finishUpload, reportOf, sendFiles, setUpTeam } from "./support/team";

function manyFiles(): Files {
  const batches = Array.from({ length: 20 }, (_, at) => Object.entries(batchFiles(`MANY-${at}`)));
  return Object.fromEntries(batches.flat());
}

/** The drill holds the write lock itself, as someone might who left a transaction open in sqlite3. */
export async function lockedDatabase(drill: Drill): Promise<void> {
  const server = await Server.start(drill);
  const { webPid } = server;
  const team = await setUpTeam(server);
  const holder = new Sqlite(server.databaseFile, { timeout: 60_000 });
  const lock = (): unknown => holder.exec("BEGIN IMMEDIATE");
  const unlock = (): unknown => holder.exec("ROLLBACK");

  await goThrough(drill, server, team, { name: "lock", words: /locked/, begin: lock, end: unlock });

  await drill.check("a short lock delays writes, fails none and leaves no files open", async () => {
    const openDatabases = (): number => readdirSync(`/proc/${webPid}/fd`).length;
    const before = openDatabases();
    for (let round = 0; round < 50; round += 1) {
      lock();
      const write = team.coordinator.call("leaseTask", { taskId: null });
      await Promise.all([write, sleep(150).then(unlock)]);
    }
    assert(openDatabases() < before + 10, `${before} open files became ${openDatabases()}.`);
  });

  await drill.check("an upload that meets a long lock is read whole, unasked", async () => {
    const uploadId = await sendFiles(team, manyFiles());
    await finishUpload(team, uploadId);
    await sleep(drill.random.between(100, 300));
    lock();
    try {
      const { state } = await team.coordinator.call("getUploadReport", { uploadId });
      assert.equal(state, "running", "The job ended before the lock was taken.");
      await sleep(BUSY_TIMEOUT_MS * 1.3);
    } finally {
      unlock();
    }
    batchOf(await reportOf(team, uploadId));
  });

  holder.close();
  await drill.check("the same process goes on, and all that it acknowledged is stored", () =>
    requireRecovered(server, team, webPid),
  );
}
