import { database } from "./client";
import { isPostgresql } from "./location";

/** SQLite zeroes what is deleted, but its log of recent writes still holds the pages as they were. */
export async function dropOldPages(): Promise<void> {
  if (isPostgresql()) return;
  await database().$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
}
