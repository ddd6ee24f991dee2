import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { contentsOf } from "@/drills/support/contents";
import { until, type Drill } from "@/drills/support/drill";
import { inspect } from "@/drills/support/inspect";
import { laterRelease } from "@/drills/support/later-release";
import { Server } from "@/drills/support/server";
import { batchFiles, setUpTeam, workThrough } from "@/drills/support/team";
import { itemAt } from "@/lib/text/item-at";

type Contents = Record<string, string>;

/** Enough that the backup takes about as long as the migrations. */
const PICTURE_BYTES = 6_000_000;

function backupsOf({ dataDir }: Server): string[] {
  const folder = path.join(dataDir, "backups");
  return existsSync(folder) ? readdirSync(folder).map((name) => path.join(folder, name)) : [];
}

/** Something that can be seen from outside once a start has come so far. */
type Sign = () => boolean;

interface Stretch {
  hasBegun: Sign;
  usualMs: number;
}

/** Times one undisturbed start from each sign to the next, and from the last to the web server. */
async function timeStretches(server: Server, signs: Sign[]): Promise<Stretch[]> {
  server.launch();
  const times: number[] = [];
  for (const sign of [...signs, () => server.pids.length > 1]) {
    await until("a start to get further", sign, 1);
    times.push(performance.now());
  }
  await server.ready();
  await server.stop();
  return signs.map((hasBegun, at) => ({
    hasBegun,
    usualMs: itemAt(times, at + 1) - itemAt(times, at),
  }));
}

async function killWithin({ random }: Drill, server: Server, stretch: Stretch): Promise<void> {
  server.launch();
  await until("a start to get further", stretch.hasBegun, 1);
  await sleep(random.fraction() * stretch.usualMs);
  await server.kill();
}

async function stageOf(server: Server, before: Contents, after: Contents): Promise<string> {
  const found = await contentsOf(server.databaseFile);
  const backups = backupsOf(server).filter((file) => file.endsWith(".db"));
  for (const backup of backups) assert.deepEqual(await contentsOf(backup), before);
  if (isDeepStrictEqual(found, before)) return backups.length > 0 ? "migrating" : "backing up";
  assert(isDeepStrictEqual(found, after), "The database is neither as it was nor wholly migrated.");
  assert(backups.length > 0, "It was migrated with no backup.");
  return "migrated";
}

export async function killDuringUpgrades(drill: Drill, kills: number): Promise<string> {
  const earlier = await Server.start(drill);
  const team = await setUpTeam(earlier);
  await workThrough(team, { ...batchFiles("A"), "picture.png": randomBytes(PICTURE_BYTES) });
  await earlier.stop();
  const before = await contentsOf(earlier.databaseFile);

  const server = new Server(drill, { variables: laterRelease(drill) });
  const reset = (): void => {
    rmSync(server.dataDir, { recursive: true });
    cpSync(earlier.dataDir, server.dataDir, { recursive: true });
  };
  reset();
  const stretches = await timeStretches(server, [
    () => backupsOf(server).length > 0,
    () => backupsOf(server).some((file) => file.endsWith(".db")),
    // The migrations have committed, and their log is being moved into the database.
    () => statSync(server.databaseFile).size > statSync(earlier.databaseFile).size,
  ]);
  const after = await contentsOf(server.databaseFile);
  assert.notDeepEqual(after, before);
  await inspect(server.databaseFile, team.ledger);

  const stages = new Map<string, number>();
  for (let kill = 0; kill < kills; kill += 1) {
    reset();
    await killWithin(drill, server, itemAt(stretches, kill % stretches.length));
    const stage = await stageOf(server, before, after);
    stages.set(stage, (stages.get(stage) ?? 0) + 1);

    await server.start();
    await server.stop();
    assert.equal(await stageOf(server, before, after), "migrated");
    const strays = backupsOf(server).filter((file) => !file.endsWith(".db"));
    assert(strays.length === 0, `Half a backup was left behind: ${strays.join(", ")}`);
  }
  return [...stages].map(([stage, times]) => `${stage} ${times}`).join(", ");
}

export async function killDuringFirstStarts(drill: Drill, kills: number): Promise<void> {
  const server = new Server(drill);
  const stretches = await timeStretches(server, [
    () => existsSync(server.databaseFile),
    () => existsSync(path.join(server.dataDir, "secret")),
  ]);
  for (let kill = 0; kill < kills; kill += 1) {
    rmSync(server.dataDir, { recursive: true });
    await killWithin(drill, server, itemAt(stretches, kill % stretches.length));
    await server.start();
    const team = await setUpTeam(server);
    await workThrough(team, batchFiles("A"));
    await server.stop();
    await inspect(server.databaseFile, team.ledger);
  }
}
