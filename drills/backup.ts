import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { sha256 } from "@/lib/text/hash";
import { itemAt } from "@/lib/text/item-at";
import { WorkingTeam } from "./kills/working-team";
import { contentsOf } from "./support/contents";
import { secondsSince, until, type Drill } from "./support/drill";
import { inspect } from "./support/inspect";
import { laterRelease } from "./support/later-release";
import { verifyReceipts } from "./support/receipts";
import { runCommand, Server } from "./support/server";
import { batchFiles, setUpTeam, workThrough, type Team } from "./support/team";

const BACKUPS_UNDER_WRITES = 5;

async function succeed(...args: string[]): Promise<void> {
  const { exit, printed } = await runCommand(args);
  assert.equal(exit, 0, printed);
}

async function backUp(drill: Drill, { dataDir }: Server): Promise<string> {
  const file = path.join(drill.folder(), "backup.db");
  await succeed("backup", file, "--data", dataDir);
  return file;
}

/** Returns a server on the restored folder, not yet started. */
async function restore(drill: Drill, file: string, from: Server): Promise<Server> {
  const restored = new Server(drill);
  const secret = path.join(from.dataDir, "secret");
  await succeed("restore", file, "--secret", secret, "--data", restored.dataDir);
  return restored;
}

async function backUpUnderWrites(drill: Drill, server: Server, team: Team): Promise<string> {
  const { ledger } = team;
  const people = new WorkingTeam(team);
  const writes = (): number => ledger.files.size + ledger.decisions.size;
  let writtenMeanwhile = 0;
  for (let taken = 0; taken < BACKUPS_UNDER_WRITES; taken += 1) {
    const enough = writes() + drill.random.between(5, 25);
    await until("more writes", () => writes() >= enough);
    const [acknowledged, before] = [ledger.copy(), writes()];
    const file = await backUp(drill, server);
    writtenMeanwhile += writes() - before;
    const { databaseFile } = await restore(drill, file, server);
    assert.deepEqual(await contentsOf(databaseFile), await contentsOf(file));
    await inspect(databaseFile, acknowledged);
  }
  await people.end();
  assert(writtenMeanwhile > 0, "Nothing was written during any backup.");
  return `${writtenMeanwhile} writes were acknowledged during them, and none failed`;
}

function hashesIn(folder: string): string[] {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files
    .filter(({ name }) => !name.endsWith("-shm"))
    .map(({ name }) => ({ name, bytes: readFileSync(path.join(folder, name)) }))
    .filter(({ bytes }) => bytes.length > 0)
    .map(({ name, bytes }) => `${name} ${sha256(bytes)}`);
}

async function upgradeAndGoBack(drill: Drill, earlier: Server): Promise<void> {
  const { dataDir, databaseFile } = earlier;
  const before = await contentsOf(databaseFile);
  const later = await Server.start(drill, { dataDir, variables: laterRelease(drill) });
  await later.stop();

  await drill.check("an upgrade first takes a backup, which restores what was there", async () => {
    assert.notDeepEqual(await contentsOf(databaseFile), before);
    const folder = path.join(dataDir, "backups");
    const restored = await restore(drill, path.join(folder, itemAt(readdirSync(folder), 0)), later);
    assert.deepEqual(await contentsOf(restored.databaseFile), before);
    await restored.start();
    await restored.stop();
  });
  await drill.check("a newer release's database is refused, with no byte changed", async () => {
    const hashes = hashesIn(dataDir);
    const { exit, printed } = await runCommand(["serve", "--port", "0", "--data", dataDir]);
    assert.match(printed, /newer release/);
    assert.equal(exit, 2);
    assert.deepEqual(hashesIn(dataDir), hashes);
  });
}

export async function backup(drill: Drill): Promise<void> {
  const server = await Server.start(drill);
  const team = await setUpTeam(server);
  await drill.check(`${BACKUPS_UNDER_WRITES} backups under writes each hold all before them`, () =>
    backUpUnderWrites(drill, server, team),
  );

  const start = performance.now();
  const restored = await restore(drill, await backUp(drill, server), server);
  const seconds = secondsSince(start);
  await server.stop();
  await drill.check("a restored backup equals the server's database in every value", async () => {
    const contents = await contentsOf(server.databaseFile);
    assert.deepEqual(await contentsOf(restored.databaseFile), contents);
    return `${Object.keys(contents).length - 1} tables, both commands in ${seconds} s`;
  });

  await restored.start();
  for (const client of [team.coordinator, team.reviewer, team.agent]) client.server = restored;
  await drill.check("sign-ins, tokens and receipts hold on it, and work goes on", async () => {
    await team.agent.request("/api/v1/project");
    await workThrough(team, batchFiles("RESTORED"));
    return verifyReceipts(team);
  });
  await restored.stop();
  await upgradeAndGoBack(drill, restored);
}
