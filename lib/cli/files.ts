import { appendFileSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { isClutter } from "@/lib/formats/intake/clutter";
import { FILE_TOO_LARGE, UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { sentenceCase } from "@/lib/formats/sentence-case";
import { InputError, isInputError } from "@/lib/text/input-error";

const NOT_THERE = "There is no such file or folder. Check the name and where it is.";
const NOT_ALLOWED = "You are not allowed to read it. Check its permissions.";
const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: NOT_THERE,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EISDIR: "This is a folder, and a file is needed here.",
  ENOTDIR: "This is not a folder. Check the name and where it is.",
};

function systemFault(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return SYSTEM_FAULTS[code] ?? `It could not be read (${code}).`;
}

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new InputError(`${path}: ${systemFault(error)}`);
  }
}

export function isFolder(path: string): boolean {
  return reading(path, () => statSync(path).isDirectory());
}

export function sizeOf(path: string): number {
  return reading(path, () => statSync(path).size);
}

/** For one file among many, where a bad one must not cost the others. */
export function tryReadBytes(path: string): { bytes: Uint8Array } | { refusal: string } {
  try {
    const isTooLarge = statSync(path).size > UPLOAD_LIMITS.fileBytes;
    return isTooLarge ? { refusal: FILE_TOO_LARGE } : { bytes: readFileSync(path) };
  } catch (error) {
    return { refusal: systemFault(error) };
  }
}

export function readBytes(path: string): Uint8Array {
  const content = tryReadBytes(path);
  if ("refusal" in content) throw new InputError(`${path}: ${content.refusal}`);
  return content.bytes;
}

/** For what may well be larger than an upload. */
export function readWhole(path: string): Uint8Array {
  return reading(path, () => readFileSync(path));
}

/** Makes the file if it is not there. */
export function appendText(path: string, text: string): void {
  try {
    appendFileSync(path, text);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const advice = "Check that its folder is there, and that you may write in it.";
    throw new InputError(`${path}: It could not be written (${code ?? "unknown"}). ${advice}`);
  }
}

/** Readers do not know where their bytes came from, so their messages get the path here. */
export async function aboutFile<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw isInputError(error) ? new InputError(`${path}: ${sentenceCase(error.message)}`) : error;
  }
}

/** Every file under a folder but the clutter, as sorted relative paths with forward slashes. */
export function listFiles(folder: string): string[] {
  const visited = new Set<string>();
  const walk = (relative: string): string[] => {
    const here = join(folder, relative);
    const names = reading(here, () => readdirSync(here));
    // A link may lead back to a folder above it.
    const realPath = realpathSync(here);
    if (visited.has(realPath)) return [];
    visited.add(realPath);
    return names.sort().flatMap((name) => {
      const path = relative === "" ? name : `${relative}/${name}`;
      if (isClutter(path)) return [];
      const full = join(folder, path);
      const stats = reading(full, () => statSync(full, { throwIfNoEntry: false }));
      if (stats?.isDirectory()) return walk(path);
      // A broken link is listed, so that it is reported; a pipe or a device is not a file.
      return stats === undefined || stats.isFile() ? [path] : [];
    });
  };
  return walk("");
}
