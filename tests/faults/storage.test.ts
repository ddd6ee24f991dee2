import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import Sqlite from "libsql";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { databaseUrl } from "@/lib/platform/database/location";
import { sqliteAdapter } from "@/lib/platform/database/sqlite/adapter";
import { stageFile } from "@/lib/platform/files";
import { PrismaClient } from "@/lib/platform/generated/client";
import { once } from "@/lib/server/api/idempotency";
import { respondToAnyone } from "@/lib/server/door";
import { bodyOf } from "@/lib/server/request-body";
import { useTestDatabase } from "@/tests/support/database";
import { inline, newToken } from "@/tests/support/doors";
import { SENTENCES, sourceFile } from "@/tests/support/drafts";
import { newProject, type TestProject } from "@/tests/support/project";
import { reportOnceDone, uploadWithoutRunning } from "@/tests/support/upload";

useTestDatabase({ sqliteOnly: true });

const FULL = expect.stringContaining("disk is full");
const LARGE = "x".repeat(1_000_000);

let project: TestProject;
beforeAll(async () => {
  project = await newProject();
});

const row = (key: string = randomUUID()) => ({ data: { key, count: 0, resetsAt: new Date() } });

/** Leaves room for bookkeeping and none for a file. Returns what makes room again. */
async function fillDisk() {
  const db = database();
  await db.$executeRaw`VACUUM`;
  const [size] = await db.$queryRaw<{ page_count: number }[]>`PRAGMA page_count`;
  await db.$queryRawUnsafe(`PRAGMA max_page_count = ${Number(size!.page_count) + 20}`);
  const makeRoom = async () => void (await db.$queryRaw`PRAGMA max_page_count = 1000000`);
  onTestFinished(makeRoom);
  return makeRoom;
}

/** Returns what unlocks it. */
function lockDatabase() {
  const holder = new Sqlite(fileURLToPath(databaseUrl()));
  holder.exec("BEGIN IMMEDIATE");
  const unlock = () => void (holder.open && holder.close());
  onTestFinished(unlock);
  return unlock;
}

test("a full disk is named at both doors, and the same request works once there is room", async () => {
  const agent = await newToken(project.coordinator, "Drafter");
  const send = () => agent.send("upload_files", { files: inline({ "a.md": LARGE }) }, "one-key");
  const makeRoom = await fillDisk();

  const fromPage = await respondToAnyone(new Request("http://127.0.0.1/"), async () => {
    return Response.json(await database().rateLimit.create(row(LARGE)));
  });
  const fromAgent = await send();
  for (const { status, headers } of [fromPage, fromAgent]) {
    expect([status, headers.get("retry-after")]).toEqual([503, "10"]);
  }
  expect(await fromPage.json()).toEqual({ code: "unavailable", message: FULL });
  expect(await fromAgent.json()).toMatchObject({ code: "unavailable", detail: FULL });

  await makeRoom();
  expect((await send()).status).toBe(202);
  await database().job.deleteMany();
});

test("a request that fails half way is read to its end, or a browser would never see the answer", async () => {
  const chunks = [LARGE, LARGE, LARGE].map((text) => Buffer.from(text));
  const pull = (body: ReadableStreamDefaultController) =>
    chunks.length > 0 ? body.enqueue(chunks.pop()) : body.close();
  const headers = { origin: "http://127.0.0.1", host: "127.0.0.1" };
  const body = new ReadableStream({ pull }, { highWaterMark: 0 });
  const request = new Request(headers.origin, { method: "PUT", headers, body, duplex: "half" });
  await fillDisk();
  const { status } = await respondToAnyone(request, async () => {
    return Response.json(await stageFile(project.projectId, bodyOf(request)));
  });
  expect([status, chunks.length]).toEqual([503, 0]);
});

test("a full disk stops an upload and says why, and refuses none of its files", async () => {
  const { coordinator, projectId } = project;
  const files = sourceFile("LONG", Array(5000).fill(SENTENCES[0]));
  const uploadId = await uploadWithoutRunning(coordinator, projectId, files);
  const report = () => reportOnceDone(coordinator, projectId, uploadId);
  const makeRoom = await fillDisk();
  expect(await report()).toMatchObject({
    state: "stopped",
    stoppedBecause: FULL,
    tally: { pending: 1 },
  });

  await makeRoom();
  await coordinator.resumeUpload({ uploadId });
  expect(await report()).toMatchObject({
    state: "done",
    stoppedBecause: null,
    tally: { added: 1 },
  });
});

test("keyed work that was done is not called a failure because its answer could not be kept", async () => {
  const { tokenActorId: actorId } = await newToken(project.coordinator, "Keyed");
  await fillDisk();
  const answer = await once({ actorId, key: "large", fingerprint: "any" }, async () => LARGE);
  expect(answer).toHaveLength(LARGE.length);
});

test("writes that wait for a lock hold up no read, and are stored once it has gone", async () => {
  const viewer = await newToken(project.coordinator, "Board", "viewer");
  const db = database();
  const unlock = lockDatabase();
  const writes = Promise.all([
    db.rateLimit.createMany(row("waited alone")),
    db.rateLimit.create(row("waited to return its row")),
    db.$transaction((tx) => tx.rateLimit.create(row("waited in a transaction"))),
  ]);
  // A token's first use is noted by a write, too.
  expect(await viewer.ask("get_project")).toMatchObject({ name: "Handbook" });
  unlock();
  await writes;
  expect(await db.rateLimit.count({ where: { key: { startsWith: "waited" } } })).toBe(3);
});

test("a lock that outlasts the wait is named", async () => {
  const impatient = new PrismaClient({ adapter: sqliteAdapter(databaseUrl(), 50) });
  onTestFinished(() => impatient.$disconnect());
  lockDatabase();
  const locked = { name: "Outage", message: expect.stringContaining("database locked") };
  await expect(impatient.rateLimit.create(row())).rejects.toMatchObject(locked);
  await expect(impatient.$transaction((tx) => tx.rateLimit.count())).rejects.toMatchObject(locked);
});
