// Starting a server takes longer than most tests do, so one is emptied for the next test instead.
import { randomBytes, randomUUID } from "node:crypto";
import path from "node:path";
import { expect } from "@playwright/test";
import Database from "libsql";
import { sha256 } from "@/lib/text/hash";
import type { TestServer } from "./server";

/** Every other table's rows go with these. */
const ROOT_TABLES = ["Project", "AccessLink", "Account", "RateLimit", "ServerSetting"];

/** Returns the same server with no data, and with a new link for its administrator. */
export async function emptyAgain(server: TestServer): Promise<TestServer> {
  const db = new Database(path.join(server.dataDir, "quotegate.db"), { timeout: 15_000 });
  try {
    db.exec("PRAGMA foreign_keys = ON");
    db.exec("UPDATE Job SET status = 'cancelled' WHERE status IN ('queued', 'running')");
    const inHand = db.prepare("SELECT id FROM Job WHERE leaseOwner IS NOT NULL");
    await expect.poll(() => inHand.all()).toEqual([]);
    for (const table of ROOT_TABLES) db.exec(`DELETE FROM ${table}`);

    const token = randomBytes(32).toString("base64url");
    const link = `INSERT INTO AccessLink (id, kind, tokenHash, expiresAt, createdAt)
      VALUES (?, 'setup', ?, '2999-01-01T00:00:00.000+00:00', '2000-01-01T00:00:00.000+00:00')`;
    db.prepare(link).run(randomUUID(), sha256(token));
    return { ...server, setupUrl: `${server.url}/setup/${token}` };
  } finally {
    db.close();
  }
}
