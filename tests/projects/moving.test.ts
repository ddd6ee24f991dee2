import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "libsql";
import { beforeAll, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { projectTables, SERVER_TABLES, tableNames } from "@/lib/platform/database/project-tables";
import { serverPublicKey } from "@/lib/platform/signing-key";
import { getBatch } from "@/lib/features/batches/use-cases";
import { exportReceipt } from "@/lib/features/receipts/downloads";
import { verifyAuditLog } from "@/lib/features/tasks/use-cases";
import { makeAccount } from "@/tests/support/accounts";
import { uploadChapter } from "@/tests/support/chapter";
import { asSqliteFile, switchDatabase, useTestDatabase } from "@/tests/support/database";
import { refusal } from "@/tests/support/project";
import { useFolders, zippedReceipt } from "@/tests/support/receipts";
import { bytesOf, newReview, type Review } from "@/tests/support/review";
import { runCommand } from "@/tests/support/run-command";

useTestDatabase();
const folderWith = useFolders();

type Rows = Record<string, object[]>;

let review: Review;
let exported: string;
let receipt: Buffer;
let onlyProject: Rows;

async function withConnection<Result>(work: (connection: Sqlite.Database) => Result) {
  const connection = new Sqlite(await asSqliteFile());
  try {
    return work(connection);
  } finally {
    connection.close();
  }
}

/** Every row that is not the server's own, found without the code that picks a project's. */
function allRows(): Promise<Rows> {
  return withConnection((connection) => {
    const names = tableNames(connection).filter((name) => !SERVER_TABLES.includes(name));
    const rowsOf = (name: string) =>
      connection.prepare(`SELECT * FROM "${name}" ORDER BY 1, 2`).all();
    return Object.fromEntries(names.map((name) => [name, rowsOf(name) as object[]]));
  });
}

beforeAll(async () => {
  review = await newReview();
  await review.confirmAndApprove();
  await uploadChapter(review);
  receipt = await zippedReceipt(review.viewer, { scopeId: review.batchId });
  onlyProject = await allRows();

  const neighbour = await newReview({ leads: "- A neighbour's secret." });
  await neighbour.confirmAndApprove();
  exported = path.join(folderWith({}), "project.quotegate");
  expect(await runCommand("project", "export", review.projectId, exported)).toMatchObject({
    exit: 0,
  });

  const { name } = await neighbour.viewer.getProject();
  await expect(neighbour.coordinator.deleteProject({ typedName: "yes" })).rejects.toMatchObject(
    refusal("invalid", name),
  );
  await neighbour.coordinator.deleteProject({ typedName: ` ${name} ` });
});

test("every table either travels with its project or is named as the server's", async () => {
  await withConnection((connection) => {
    const known = [...projectTables(connection).map(({ name }) => name), ...SERVER_TABLES];
    expect(tableNames(connection).filter((name) => !known.includes(name))).toEqual([]);
  });
});

test("deleting a project leaves none of its rows, and all of its neighbour's", async () => {
  expect(await allRows()).toEqual(onlyProject);
});

test("an export holds no other project and no password, and replaces no file", async () => {
  const bytes = readFileSync(exported);
  expect(bytes.includes("Ask about the winter")).toBe(true);
  expect(bytes.includes("neighbour's secret")).toBe(false);
  const copy = new Sqlite(path.join(folderWith({ copy: bytes }), "copy"));
  const access = "SELECT 1 FROM Account WHERE passwordHash NOTNULL UNION SELECT 1 FROM AccessLink";
  expect(copy.prepare(access).all()).toEqual([]);
  copy.close();
  expect((await runCommand("project", "export", review.projectId, exported)).exit).toBe(2);
  expect((await runCommand("project", "export", "Nothing", "x")).stderr).toContain("No project");
});

function altered(from: string, to: string): Buffer {
  return Buffer.from(readFileSync(exported, "latin1").replaceAll(from, to), "latin1");
}

test.each<[string, () => string | Buffer, string]>([
  ["that is here already", () => readFileSync(exported), "on this server already"],
  ["that was cut short", () => readFileSync(exported).subarray(0, 50_000), "no whole export"],
  ["that is a receipt", () => receipt, "no whole export"],
  ["that is empty", () => "", "no whole export"],
  ["with an altered event", () => altered('"confirmed"', '"confirmex"'), "its seal"],
  ["with an altered source", () => altered("Filed as", "Fixed as"), "its hash"],
])("an import %s is refused, and changes nothing", async (_what, content, words) => {
  await makeAccount("Administrator", true);
  const file = path.join(folderWith({}), "given");
  writeFileSync(file, content());
  const stderr = expect.stringContaining(words);
  expect(await runCommand("project", "import", file)).toEqual({ exit: 2, stdout: "", stderr });
  expect(await allRows()).toEqual(onlyProject);
});

test("on another server it has the same rows and the same receipt, and its log goes on", async () => {
  const { projectId, batchId } = review;
  const firstKey = serverPublicKey();
  const { email } = await database().account.findUniqueOrThrow({
    where: { id: review.coordinator.accountId },
  });
  await switchDatabase(folderWith({}));
  expect(serverPublicKey()).not.toBe(firstKey);
  expect((await runCommand("project", "import", exported)).stderr).toContain("no administrator");
  const caller = await makeAccount("Administrator", true);
  await database().account.update({ where: { id: caller.accountId }, data: { email } });

  const { exit, stdout } = await runCommand("project", "import", exported);
  expect(stdout).toContain('needs a link from "quotegate user reset"');
  expect(exit).toBe(0);
  const { Project: _project, Actor: actors, AuditEvent, AuditPayload, ...same } = onlyProject;
  expect(await allRows()).toMatchObject({
    ...same,
    Actor: actors!.map((actor) => ({ ...actor, accountId: expect.any(String) })),
    AuditEvent: expect.arrayContaining(AuditEvent!),
    AuditPayload: expect.arrayContaining(AuditPayload!),
  });
  expect(await verifyAuditLog(caller, { projectId })).toEqual({
    isIntact: true,
    events: AuditEvent!.length + 1,
  });
  expect((await getBatch(caller, { projectId, batchId })).status).toBe("approved");
  expect(await bytesOf(await exportReceipt(caller, { projectId, scopeId: batchId }))).toEqual(
    receipt,
  );
});
