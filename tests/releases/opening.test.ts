// Each folder here was written by one release. A change that fails these needs a migration, or a
// reader for the old form: a released folder is never made again.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { storedSettings, withKey } from "@/lib/features/models/stored-settings";
import { signIn } from "@/lib/features/people/sign-in";
import { closeDatabase, database } from "@/lib/platform/database/client";
import { migrate } from "@/lib/platform/database/migrate";
import { Prisma } from "@/lib/platform/generated/client";
import { version } from "@/package.json";
import { PASSWORD } from "@/tests/support/accounts";
import { makeDataFolder } from "@/tests/support/data-folder";
import { holderOf } from "@/tests/support/doors";
import { readEverything } from "@/tests/support/read-everything";
import { receiptFiles, useFolders } from "@/tests/support/receipts";
import { bytesOf } from "@/tests/support/review";
import { runCommand } from "@/tests/support/run-command";
import { factsOf, FILES, finishGarden, openGarden, PROJECTS, type Garden } from "./garden";

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

const writeFolder = useFolders();

test("this release has its fixtures", () => {
  expect(RELEASES, 'Run "npm run fixtures".').toContain(version);
});

describe.each(RELEASES)("what release %s wrote", (release) => {
  const fixture = (name: string) => path.join(import.meta.dirname, release, name);
  const facts = JSON.parse(readFileSync(fixture(FILES.facts), "utf8"));
  const dataDir = makeDataFolder();
  let finished: Garden;
  let begun: Garden;

  beforeAll(async () => {
    await closeDatabase();
    vi.stubEnv("QUOTEGATE_DATA", dataDir);
    vi.stubEnv("DATABASE_URL", "");
    const backup = path.join(dataDir, "backup.db");
    writeFileSync(backup, gunzipSync(readFileSync(fixture(FILES.database))));
    const { stderr } = await runCommand("restore", backup, "--secret", fixture(FILES.secret));
    expect(stderr, 'Until the release is out, "npm run fixtures" makes them again.').toBe("");
    migrate();
    [finished, begun] = [await openGarden(PROJECTS.finished), await openGarden(PROJECTS.begun)];
  });

  afterAll(async () => {
    await closeDatabase();
    rmSync(dataDir, { recursive: true });
  });

  async function verify(receipt: string, ...more: string[]) {
    const outcome = await runCommand("verify", receipt, "--key", fixture(FILES.key), ...more);
    expect(outcome).toMatchObject({ exit: 0, stdout: expect.stringMatching(/\nverified\n$/) });
  }

  test("still says what it said, and its chains hold", async () => {
    expect(await factsOf(finished)).toEqual(facts.finished);
    expect(await factsOf(begun)).toEqual(facts.begun);
    expect([facts.finished.chain.isIntact, facts.begun.chain.isIntact]).toEqual([true, true]);
  });

  test("can be read in every row, and by every use case", async () => {
    const tables = database() as unknown as Record<string, { findMany: () => Promise<unknown[]> }>;
    for (const name of Object.values(Prisma.ModelName)) {
      await tables[name[0]!.toLowerCase() + name.slice(1)]!.findMany();
    }
    const { batch, chapter } = finished;
    const { viewer, chapterId } = chapter;
    const [source, editor] = [await batch.source("GARDEN-01"), await batch.editor("GARDEN-01")];
    const ofSource = { ...batch, source: async () => source, editor: async () => editor };
    const texts = await readEverything(ofSource, batch.coordinator);
    expect(texts.getQuoteCard).toContain("30 percent");
    expect(texts.getEvidenceSet).toContain("30 percent");
    expect(texts.getTrail).toContain("The source is milder.");

    for (const { label } of await chapter.rows()) {
      expect((await chapter.row(label)).label).toBe(label);
    }
    for (const { taskId } of (await viewer.getChapterQueue({ chapterId })).items) {
      expect((await viewer.getChapterCard({ taskId })).task.id).toBe(taskId);
    }
    expect(JSON.stringify(await chapter.changeLog())).toContain("Mulch may keep the fruit");
  });

  test("has receipts that verify, and that the server still gives", async () => {
    const { viewer, batchId } = finished.batch;
    const log = await bytesOf(await viewer.exportAuditLog({ as: "jsonl" }));
    const logFile = path.join(writeFolder({ "log.jsonl": log }), "log.jsonl");
    const scopes = {
      [FILES.batchReceipt]: batchId,
      [FILES.chapterReceipt]: finished.chapter.chapterId,
    };
    for (const [name, scopeId] of Object.entries(scopes)) {
      await verify(fixture(name), "--log", logFile);
      const kept = unzipSync(readFileSync(fixture(name)));
      expect(await receiptFiles(viewer, { scopeId })).toEqual(kept);
    }
  });

  test("still takes its password and its token, and opens its saved key", async () => {
    const { accountId } = await signIn({ email: "lead@example.org", password: PASSWORD });
    expect(accountId).toBe(finished.batch.lead.accountId);
    expect(await holderOf(facts.token).ask("get_project")).toMatchObject({
      name: PROJECTS.finished,
    });
    expect(withKey((await storedSettings(database()))!).key).toBe("opens-nothing");
  });

  test("goes on to an approval and a sign-off, under the same key", async () => {
    await finishGarden(begun);
    const { viewer, batchId } = begun.batch;
    for (const scopeId of [batchId, begun.chapter.chapterId]) {
      await verify(writeFolder(await receiptFiles(viewer, { scopeId })), "--strict");
    }
    expect(await viewer.verifyAuditLog()).toMatchObject({ isIntact: true });
    expect(await database().job.count({ where: { status: { not: "done" } } })).toBe(0);
  });
});
