import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from "node:fs";
import path from "node:path";
import type Sqlite from "libsql";
import { messageOf } from "@/lib/platform/errors";
import { isRunning } from "@/lib/platform/is-running";
import { InputError } from "@/lib/text/input-error";

/** With the journal that SQLite keeps beside it. */
const DRAFT = /\.quotegate-(\d+)\.unfinished(?:-journal)?$/;

/** Each is as large as the database, and a server that is killed at every start would fill the disk. */
function removeAbandonedDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const writer = Number(DRAFT.exec(name)?.[1]);
    // In a container every start may have the same process id.
    const isAbandoned = writer === process.pid || (writer > 0 && !isRunning(writer));
    if (isAbandoned) rmSync(path.join(folder, name), { force: true });
  }
}

/** A new name is not on the disk until its folder is. Windows cannot open a folder, and needs not. */
function flushFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Writes the database as it stood at one moment, whoever else is writing to it. The copy takes its
 * name only once it is whole and on the disk, so a crash never leaves half a backup that looks like one.
 */
export function copyDatabase(connection: Sqlite.Database, target: string): void {
  if (existsSync(target)) {
    throw new InputError(`${target} is already there, and was left as it is. Choose another name.`);
  }
  const draft = `${target}.quotegate-${process.pid}.unfinished`;
  const folder = path.dirname(target);
  let descriptor: number | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    removeAbandonedDrafts(folder);
    // Made here, since SQLite would make a file that everyone can read.
    descriptor = openSync(draft, "wx", 0o600);
    connection.prepare("VACUUM INTO ?").run(draft);
    fsyncSync(descriptor);
    renameSync(draft, target);
    flushFolder(folder);
  } catch (error) {
    throw new InputError(
      `Cannot write ${target} (${messageOf(error)}). Check that its disk has room, and that this account may write there.`,
    );
  } finally {
    if (descriptor !== undefined) {
      closeSync(descriptor);
      for (const file of [draft, `${draft}-journal`]) rmSync(file, { force: true });
    }
  }
}
