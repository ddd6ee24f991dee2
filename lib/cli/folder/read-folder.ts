import { join } from "node:path";
import { aboutFile, isFolder, listFiles, readBytes, tryReadBytes } from "@/lib/cli/files";
import { identifyFile, type IdentifiedFile } from "@/lib/formats/intake/identify";
import { UPLOAD_LIMITS, sizeInWords } from "@/lib/formats/intake/limits";
import { isZip, unpackZip, type UnpackedFile } from "@/lib/formats/intake/zip";
import { sentenceCase } from "@/lib/formats/sentence-case";
import { readTiers, type Tier } from "@/lib/formats/tiers/read-tiers";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";

/** Its path starts with the folder as it was given, so that an editor or a CI service can open it. */
export type FolderFile = IdentifiedFile & { path: string; tiers?: Tier[] };

function unpackOrRefuse(path: string, bytes: Uint8Array): Iterable<UnpackedFile> {
  try {
    return unpackZip(path, bytes);
  } catch (error) {
    if (error instanceof InputError) return [{ path, refusal: error.message }];
    throw error;
  }
}

function* filesUnder(folder: string, paths: string[]): Generator<UnpackedFile> {
  for (const path of paths) {
    const content = tryReadBytes(join(folder, path));
    if ("bytes" in content && isZip(path)) yield* unpackOrRefuse(path, content.bytes);
    else yield { path, ...content };
  }
}

function tooMuch(target: string, limit: string): InputError {
  return new InputError(`${target}: It holds more than ${limit}. Check it in smaller parts.`);
}

async function contentsOf(target: string): Promise<Iterable<UnpackedFile>> {
  if (isFolder(target)) {
    const paths = listFiles(target);
    if (paths.length > UPLOAD_LIMITS.files)
      throw tooMuch(target, plural(UPLOAD_LIMITS.files, "file"));
    return filesUnder(target, paths);
  }
  if (!isZip(target)) {
    throw new InputError(
      `${target}: A folder or a zip is needed here. For one distillate, use "quotegate quotes".`,
    );
  }
  const bytes = readBytes(target);
  return aboutFile(target, () => unpackZip(".", bytes));
}

/** Not `join`, which would hide the ".." for which a zip's entry is refused. */
function shownPath(target: string, inside: string): string {
  const folder = target.replaceAll("\\", "/").replace(/\/+$/, "");
  return `${folder}/${inside}`.replace(/(?<=^|\/)\.\//g, "");
}

async function withTiers(file: FolderFile, bytes: Uint8Array): Promise<FolderFile> {
  if (file.kind !== "attachment" || !file.holdsTiers) return file;
  try {
    return { ...file, tiers: await readTiers(file.path, bytes) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      path: file.path,
      kind: "refused",
      takenFor: file.kind,
      reason: sentenceCase(error.message),
    };
  }
}

/** Identifies every file of a folder or a zip, within the limits of an upload. */
export async function readFolder(target: string, bankHeading: string): Promise<FolderFile[]> {
  const files: FolderFile[] = [];
  let totalBytes = 0;
  for (const entry of await contentsOf(target)) {
    const path = shownPath(target, entry.path);
    if (files.length === UPLOAD_LIMITS.files)
      throw tooMuch(target, plural(UPLOAD_LIMITS.files, "file"));
    if ("refusal" in entry) {
      files.push({ path, kind: "refused", takenFor: null, reason: entry.refusal });
      continue;
    }
    totalBytes += entry.bytes.length;
    if (totalBytes > UPLOAD_LIMITS.totalBytes)
      throw tooMuch(target, sizeInWords(UPLOAD_LIMITS.totalBytes));
    // Only the path inside the folder is a hint: where the folder itself lies says nothing.
    const file = { path, ...(await identifyFile(entry.path, entry.bytes, { bankHeading })) };
    files.push(await withTiers(file, entry.bytes));
  }
  return files;
}
