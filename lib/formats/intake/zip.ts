import type AdmZip from "adm-zip";
import { contentOf, openZip, STORED } from "@/lib/documents/zip-entry";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import { isClutter } from "./clutter";
import { FILE_TOO_LARGE, UPLOAD_LIMITS, sizeInWords } from "./limits";

export type UnpackedFile = { path: string; bytes: Uint8Array } | { path: string; refusal: string };

type Entry = AdmZip.IZipEntry;

const DEFLATED = 8;
const ENCRYPTED_FLAG = 1;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;
/** Folders and clutter are entries too. To list one costs about 9 KB, on the server's own thread. */
const MOST_ENTRIES = UPLOAD_LIMITS.files * 5;
/** Bytes 0x80 to 0xA5 of code page 437, in which Windows writes the names in a zip. */
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";

const DAMAGED = "This file is damaged inside the zip. Make the zip again.";

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

function nameOf({ rawEntryName }: Entry): string {
  const asUtf8 = rawEntryName.toString("utf8");
  const dosLetter = (byte: number): string =>
    byte < 0x80 ? String.fromCharCode(byte) : (DOS_LETTERS[byte - 0x80] ?? "_");
  const name = asUtf8.includes("\ufffd") ? [...rawEntryName].map(dosLetter).join("") : asUtf8;
  return name.replaceAll("\\", "/").replace(/^(?:\.\/)+/, "");
}

function tooManyFiles(): InputError {
  const limit = plural(UPLOAD_LIMITS.files, "file");
  return new InputError(`The zip holds more than ${limit}. Split it into smaller ones.`);
}

function listEntries(bytes: Uint8Array): Entry[] {
  try {
    const zip = openZip(bytes);
    if (zip.getEntryCount() > MOST_ENTRIES) throw tooManyFiles();
    return zip.getEntries();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      "The zip is damaged or incomplete. Make it again, or use its files unzipped.",
    );
  }
}

function refusalOf(name: string, { header }: Entry): string | null {
  if (/^(?:\/|[a-z]:)/i.test(name) || name.split("/").includes("..")) {
    return "Its path leads outside the zip. Make the zip again from inside the folder.";
  }
  if (((header.attr >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK) {
    return "It is a link to another file. Put the file itself in the zip.";
  }
  if (isZip(name)) return "A zip inside a zip is not opened. Unzip it first, or add it on its own.";
  if (header.flags & ENCRYPTED_FLAG) {
    return "It is protected by a password. Make the zip again without one.";
  }
  if (header.method !== STORED && header.method !== DEFLATED) {
    return "It is compressed in a way that cannot be read. Make the zip again with the usual settings.";
  }
  if (header.size > UPLOAD_LIMITS.fileBytes) {
    return FILE_TOO_LARGE;
  }
  return null;
}

function* unpackEach(zipPath: string, entries: Entry[]): Generator<UnpackedFile> {
  for (const entry of entries) {
    const name = nameOf(entry);
    const path = `${zipPath}/${name}`;
    const refusal = refusalOf(name, entry);
    const bytes = refusal === null ? contentOf(entry) : null;
    yield bytes ? { path, bytes } : { path, refusal: refusal ?? DAMAGED };
  }
}

/**
 * The zip's files, one in memory at a time, with paths such as "batch.zip/sources/A.md". Folders
 * and clutter are left out. A zip that is damaged, empty or past the limits throws at once.
 */
export function unpackZip(path: string, bytes: Uint8Array): Iterable<UnpackedFile> {
  const entries = listEntries(bytes).filter((entry) => {
    const name = nameOf(entry);
    return name !== "" && !name.endsWith("/") && !isClutter(name);
  });
  if (entries.length === 0)
    throw new InputError("The zip holds no files. Check that it is the right one.");
  if (entries.length > UPLOAD_LIMITS.files) throw tooManyFiles();
  const declaredBytes = entries.reduce((sum, { header }) => sum + header.size, 0);
  if (declaredBytes > UPLOAD_LIMITS.unpackedBytes) {
    const limit = sizeInWords(UPLOAD_LIMITS.unpackedBytes);
    throw new InputError(`The zip unpacks to more than ${limit}. Split it into smaller ones.`);
  }
  return unpackEach(path, entries);
}
