import { existsSync } from "node:fs";
import path from "node:path";
import type Sqlite from "libsql";
import { messageOf } from "@/lib/platform/errors";
import { InputError } from "@/lib/text/input-error";
import { copyDatabase } from "./copy";
import { DATABASE_FILE, existingDatabaseFile } from "./location";
import { connect, requireOpenable } from "./migrate";

function withConnection(file: string, work: (connection: Sqlite.Database) => void): void {
  const connection = connect(file);
  try {
    work(connection);
  } finally {
    connection.close();
  }
}

/** It migrates nothing, so it can be run with a newer release before an upgrade. */
export function backUp(target: string): void {
  withConnection(existingDatabaseFile(), (connection) => copyDatabase(connection, target));
}

function damageIn(connection: Sqlite.Database): string | null {
  try {
    const [first] = connection.prepare("PRAGMA integrity_check(1)").raw().all() as [string][];
    return first?.[0] === "ok" ? null : (first?.[0] ?? "no answer");
  } catch (error) {
    return messageOf(error);
  }
}

/** Only into a folder with no database, so that nothing is ever lost to a restore or in use during one. */
export function restore(backup: string, dataDir: string): void {
  if (!existsSync(backup)) throw new InputError(`There is no file at ${backup}.`);
  const target = path.join(dataDir, DATABASE_FILE);
  // A log that is left from another database would be played into this one.
  const inTheWay = [target, `${target}-wal`].find((file) => existsSync(file));
  if (inTheWay) {
    throw new InputError(
      `${inTheWay} is in the way. Restore into a new folder with --data, and move the old one aside when the server has stopped.`,
    );
  }
  withConnection(backup, (connection) => {
    const damage = damageIn(connection);
    if (damage) throw new InputError(`${backup} is damaged (${damage}). Try an earlier backup.`);
    requireOpenable(connection, backup);
    copyDatabase(connection, target);
  });
}
