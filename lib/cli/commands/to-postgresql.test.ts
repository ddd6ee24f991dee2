import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { closeDatabase, database } from "@/lib/platform/database/client";
import { connect } from "@/lib/platform/database/migrate";
import { dataTables } from "@/lib/platform/database/postgresql/rows";
import { prepareDatabase } from "@/lib/platform/database/prepare";
import { uploadChapter } from "@/tests/support/chapter";
import { useTestDatabase } from "@/tests/support/database";
import { createEmptyDatabase, IS_POSTGRESQL } from "@/tests/support/postgresql";
import { useFolders, zippedReceipt } from "@/tests/support/receipts";
import { newReview, type Review } from "@/tests/support/review";
import { runCommand } from "@/tests/support/run-command";

useTestDatabase({ sqliteOnly: true });
const folderWith = useFolders();

const ODD_NAME = "A NUL \0, a \\ and 𠮷";

/** Read as they are stored, without the code that copies them. The secret's fingerprint is new. */
function rowsIn(file: string) {
  const connection = connect(file);
  const tables = dataTables(connection).filter(({ name }) => name !== "ServerSetting");
  const rows = tables.map(({ name }) => connection.prepare(`SELECT * FROM "${name}"`).all());
  connection.close();
  return rows;
}

test("without an address, it and the worker say what to set", async () => {
  for (const command of ["to-postgresql", "worker"]) {
    const stderr = expect.stringContaining("DATABASE_URL");
    expect(await runCommand(command)).toMatchObject({ exit: 2, stderr });
  }
});

describe.runIf(IS_POSTGRESQL)("an installation that is copied to PostgreSQL", () => {
  let review: Review;
  let receipt: Buffer;
  let original: string;

  beforeAll(async () => {
    review = await newReview();
    await review.confirmAndApprove();
    await uploadChapter(review);
    await database().project.updateMany({ data: { name: ODD_NAME } });
    receipt = await zippedReceipt(review.viewer, { scopeId: review.batchId });
    original = path.join(process.env.QUOTEGATE_DATA!, "quotegate.db");
    await closeDatabase();
    process.env.DATABASE_URL = await createEmptyDatabase();
  });

  test("is verified, and comes back from a backup with every value as it was", async () => {
    expect((await runCommand("user", "list")).stderr).toContain("holds no Quotegate data");
    const { exit, stdout } = await runCommand("to-postgresql");
    expect(stdout).toMatch(/Copied \d+ rows of \d+ tables.*\n.*The seals of its \d+ events hold/);
    expect(exit).toBe(0);

    const backup = path.join(folderWith({}), "backup.db");
    expect((await runCommand("backup", backup)).exit).toBe(0);
    expect(rowsIn(backup)).toEqual(rowsIn(original));
    expect((await runCommand("restore", backup)).stderr).toContain("quotegate to-postgresql");
  });

  test("keeps its receipts and its secret, and work goes on", async () => {
    await prepareDatabase();
    expect((await review.viewer.getProject()).name).toBe(ODD_NAME);
    expect(await zippedReceipt(review.viewer, { scopeId: review.batchId })).toEqual(receipt);
    await review.edit(review.lead, "one year", "two years");
    expect((await review.page()).status).toBe("lapsed");
    expect(await review.coordinator.verifyAuditLog()).toMatchObject({ isIntact: true });
  });

  test("is not copied over a database in use", async () => {
    const { exit, stderr } = await runCommand("to-postgresql");
    expect(stderr).toContain("already has accounts or projects");
    expect(exit).toBe(2);
  });

  test("has a broken audit log reported", async () => {
    const connection = connect(original);
    connection.exec(`DROP TRIGGER "AuditPayload_update"; UPDATE "AuditPayload" SET body = '{}'`);
    connection.close();
    await closeDatabase();
    process.env.DATABASE_URL = await createEmptyDatabase();
    const { exit, stdout } = await runCommand("to-postgresql");
    expect(stdout).toContain("Event 1 does not match its seal");
    expect(exit).toBe(1);
  });

  test("is left out whole if one value would change on the way", async () => {
    const connection = connect(original);
    connection.exec(`UPDATE "Project" SET "isHighRisk" = 'yes'`);
    connection.close();
    process.env.DATABASE_URL = await createEmptyDatabase();
    expect((await runCommand("to-postgresql")).stderr).toContain("Project did not read back");
    expect(await database().account.count()).toBe(0);
  });
});
