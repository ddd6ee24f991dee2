import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "libsql";
import { SENTENCES, sourceFile } from "@/tests/support/drafts";
import { Window } from "./support/browser";
import { contentsOf } from "./support/contents";
import { until, type Drill } from "./support/drill";
import { laterRelease } from "./support/later-release";
import { goThrough, requireRecovered, requireUnavailable } from "./support/outage";
import { runCommand, runProgram, Server } from "./support/server";
import { SmallDisk } from "./support/small-disk";
import { finishUpload, reportOf, sendFiles, setUpTeam, type Team } from "./support/team";

const FULL = /disk is full/;
/** Enough for a job's own bookkeeping, and not for a file. */
const LITTLE_ROOM = 600_000;

/** SQLite writes over the old part of its log, so it could go on for a while with no room at all. */
function emptyLog({ databaseFile }: Server): void {
  const connection = new Sqlite(databaseFile, { timeout: 60_000 });
  connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  connection.close();
}

async function stopAnUpload(
  drill: Drill,
  server: Server,
  team: Team,
  disk: SmallDisk,
): Promise<void> {
  const paragraphs = Array.from({ length: 20_000 }, () => drill.random.pick(SENTENCES));
  const uploadId = await sendFiles(team, sourceFile("LONG", paragraphs));
  const window = await Window.open(drill, team.coordinator);
  emptyLog(server);
  disk.fill(LITTLE_ROOM);
  await finishUpload(team, uploadId);

  await drill.check("a program is told of a file that no longer fits", () =>
    requireUnavailable(sendFiles(team, { "picture.png": randomBytes(5_000_000) }), FULL),
  );
  await drill.check("so is a person who uploads one", async () => {
    await window.visit("uploads");
    const choosing = window.page.waitForEvent("filechooser");
    await window.press("Choose files");
    const file = path.join(drill.folder(), "picture.png");
    writeFileSync(file, randomBytes(60_000_000));
    await (await choosing).setFiles(file);
    await window.press("Upload 1 file");
    return window.shows(FULL, "disk-file");
  });
  await drill.check("an upload that runs out of room stops, and says why", async () => {
    const { state, tally } = await reportOf(team, uploadId);
    assert.deepEqual({ state, refused: tally.refused }, { state: "stopped", refused: 0 });
    await window.visit(`uploads/${uploadId}`);
    return window.shows(FULL, "disk-upload");
  });
  disk.free();
  await drill.check("it is read once there is room", async () => {
    await window.press("Read the rest");
    await until("the source to be added", async () => {
      return (await reportOf(team, uploadId)).tally.added === 1;
    });
  });
}

async function requireClearFailure(args: string[], variables = {}): Promise<string> {
  const { exit, printed } = await runCommand(args, variables);
  assert.match(printed, /disk is full|no space left/);
  assert.doesNotMatch(printed, /unexpectedly/);
  assert.equal(exit, 2);
  return printed.trim();
}

async function runCommands(drill: Drill, server: Server, disk: SmallDisk): Promise<void> {
  const { dataDir, databaseFile } = server;
  const serve = ["serve", "--port", "0", "--data"];
  await server.start();
  await server.stop();
  const before = await contentsOf(databaseFile);
  disk.fill(LITTLE_ROOM);
  await drill.check("a backup with no room says so, and leaves nothing", async () => {
    const folder = path.join(disk.folder, "backups");
    await requireClearFailure(["backup", path.join(folder, "monday.db"), "--data", dataDir]);
    assert.deepEqual(readdirSync(folder), []);
  });
  await drill.check("an upgrade with no room says so, and changes nothing", async () => {
    await requireClearFailure([...serve, dataDir], laterRelease(drill));
    assert.deepEqual(await contentsOf(databaseFile), before);
  });
  disk.free();
  disk.fill(100_000);
  await drill.check("a first start with no room says so, and the next works", async () => {
    const fresh = new Server(drill, { dataDir: path.join(disk.folder, "fresh") });
    await requireClearFailure([...serve, fresh.dataDir]);
    disk.free();
    await fresh.start();
    await setUpTeam(fresh);
  });
}

/** The server's log is on the same disk as its data, as it often is. */
async function fillSmallDisk(drill: Drill): Promise<void> {
  const disk = new SmallDisk(drill);
  const [dataDir, logFile] = [path.join(disk.folder, "data"), path.join(disk.folder, "log")];
  const server = await Server.start(drill, { dataDir, logFile });
  const { webPid } = server;
  const team = await setUpTeam(server);
  await goThrough(drill, server, team, {
    name: "disk",
    words: FULL,
    begin() {
      emptyLog(server);
      disk.fill();
    },
    end: () => disk.free(),
  });
  await stopAnUpload(drill, server, team, disk);
  await drill.check("the same process goes on, and all that it acknowledged is stored", () =>
    requireRecovered(server, team, webPid),
  );
  await runCommands(drill, server, disk);
}

/** To SQLite this is a fault in writing and not a full disk, as a quota or a failing disk is. */
async function limitFileSize(drill: Drill): Promise<void> {
  const server = await Server.start(drill);
  const { webPid } = server;
  const team = await setUpTeam(server);
  const limitTo = (bytes: string): void =>
    runProgram("prlimit", ["--pid", String(webPid), `--fsize=${bytes}:`]);
  await goThrough(drill, server, team, {
    name: "quota",
    words: /disk failed/,
    begin: () => limitTo("0"),
    end: () => limitTo("unlimited"),
  });
  await drill.check("the same process goes on, and all that it acknowledged is stored", () =>
    requireRecovered(server, team, webPid),
  );
}

export async function fullDisk(drill: Drill): Promise<void> {
  await limitFileSize(drill);
  await fillSmallDisk(drill);
}
