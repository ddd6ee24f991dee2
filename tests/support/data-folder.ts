import { existsSync, mkdtempSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const IN_MEMORY = "/dev/shm";
/** A container has only 64 MB there, which a test of large uploads would fill. */
const LEAST_FREE_BYTES = 2 * 1024 ** 3;

function hasRoomInMemory(): boolean {
  if (!existsSync(IN_MEMORY)) return false;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return bavail * bsize >= LEAST_FREE_BYTES;
}

/**
 * An empty folder, which the caller removes. It is in memory where the system allows, because every
 * commit waits for the disk. A test of what survives there asks for `onDisk`.
 */
export function makeDataFolder({ onDisk = false } = {}): string {
  const parent = !onDisk && hasRoomInMemory() ? IN_MEMORY : tmpdir();
  return mkdtempSync(path.join(parent, "quotegate-test-"));
}
