import { randomUUID } from "node:crypto";
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import type Sqlite from "libsql";
import { messageOf } from "@/lib/platform/errors";
import { InputError } from "@/lib/text/input-error";

/**
 * Writes the database as it stood at one moment, whoever else is writing to it. The copy takes its
 * name only once it is whole and on the disk, so a crash never leaves half a backup that looks like one.
 */
export function copyDatabase(connection: Sqlite.Database, target: string): void {
  if (existsSync(target)) {
    throw new InputError(`${target} is already there, and was left as it is. Choose another name.`);
  }
  const draft = `${target}.${randomUUID()}.unfinished`;
  let descriptor: number | undefined;
  try {
    mkdirSync(path.dirname(target), { recursive: true, mode: 0o700 });
    // Made here, since SQLite would make a file that everyone can read.
    descriptor = openSync(draft, "wx", 0o600);
    connection.prepare("VACUUM INTO ?").run(draft);
    fsyncSync(descriptor);
    renameSync(draft, target);
  } catch (error) {
    throw new InputError(
      `Cannot write ${target} (${messageOf(error)}). Check that its disk has room, and that this account may write there.`,
    );
  } finally {
    if (descriptor !== undefined) {
      closeSync(descriptor);
      rmSync(draft, { force: true });
    }
  }
}
