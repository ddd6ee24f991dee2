import { join } from "node:path";
import { aboutFile, isFolder, listFiles, readBytes, tryReadBytes } from "@/lib/cli/files";
import { readChapter, type ChapterText } from "@/lib/formats/chapter/read-chapter";
import { pairClaimsWithChapters } from "@/lib/formats/intake/group-claims";
import { identifyFile, type FileKind, type IdentifiedFile } from "@/lib/formats/intake/identify";
import { UPLOAD_LIMITS, sizeInWords } from "@/lib/formats/intake/limits";
import { isZip, unpackZip, type UnpackedFile } from "@/lib/formats/intake/zip";
import { sentenceCase } from "@/lib/formats/sentence-case";
import { readTiers, type Tier } from "@/lib/formats/tiers/read-tiers";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";

/** Its path starts with the folder as it was given, so that an editor or a CI service can open it. */
export type FolderFile = IdentifiedFile & {
  path: string;
  tiers?: Tier[];
  /** For a list of claims: the path of its chapter. */
  chapterPath?: string;
  /** For a chapter that has no list of claims. */
  chapter?: ChapterText;
};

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

async function extended(
  file: FolderFile & { kind: FileKind },
  readMore: () => Promise<Pick<FolderFile, "tiers" | "chapter">>,
): Promise<FolderFile> {
  try {
    return { ...file, ...(await readMore()) };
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

async function withTiers(file: FolderFile, bytes: Uint8Array): Promise<FolderFile> {
  if (file.kind !== "attachment" || !file.holdsTiers) return file;
  return extended(file, async () => ({ tiers: await readTiers(file.path, bytes) }));
}

/** Pairs each list of claims with its chapter, and finds the claims of the chapters left over. */
async function withChapters(files: FolderFile[]): Promise<FolderFile[]> {
  const pathsOf = (kind: FileKind): string[] =>
    files.filter((file) => file.kind === kind).map(({ path }) => path);
  const chapterOfList = pairClaimsWithChapters(pathsOf("claims"), pathsOf("chapter"));
  const listed = new Set(chapterOfList.values());
  const sourceIds = files.flatMap((file) => (file.kind === "source" ? [file.sourceId] : []));
  const completed = files.map(async (file) => {
    if (file.kind === "claims")
      return { ...file, chapterPath: chapterOfList.get(file.path) ?? undefined };
    if (file.kind !== "chapter" || listed.has(file.path)) return file;
    return extended(file, async () => ({ chapter: await readChapter(file.text, sourceIds) }));
  });
  return Promise.all(completed);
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
  return withChapters(files);
}
