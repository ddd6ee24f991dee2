import type AdmZip from "adm-zip";
import { Zip, ZipDeflate } from "fflate";
import { contentOf, openZip, pathOf, swells } from "@/lib/documents/zip-entry";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";

/** More than any file that a receipt holds, so that a forged size cannot fill the memory. */
const LARGEST_MEMBER = 1024 * 1024 * 1024;
/** Up to this size a zip is read however well it packs. */
const HARMLESS_SIZE = 100 * 1024 * 1024;
const MOST_MEMBERS = 20_000;

const UNZIP_IT = "If you trust it, unzip it and name the folder.";

/** A file of a zip or a folder, read only when it is needed. */
export interface Member {
  path: string;
  /** Null when it is damaged. */
  read: () => Uint8Array | null;
}

export interface StreamedMember {
  path: string;
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** Holds one chunk at a time. The same members and time give the same bytes. */
export async function* zipMembers(
  members: Iterable<StreamedMember> | AsyncIterable<StreamedMember>,
  time: Date,
): AsyncGenerator<Uint8Array, void> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  for await (const { path, chunks } of members) {
    const entry = new ZipDeflate(path, { level: 3 });
    entry.mtime = time;
    zip.add(entry);
    for await (const chunk of chunks) {
      entry.push(chunk);
      yield* written.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* written;
}

function listEntries(bytes: Uint8Array): AdmZip.IZipEntry[] {
  try {
    const zip = openZip(bytes);
    if (zip.getEntryCount() <= MOST_MEMBERS) return zip.getEntries();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("This is no zip, or it is damaged or incomplete. Download it again.");
  }
  throw new InputError(`The zip holds more than ${plural(MOST_MEMBERS, "file")}. ${UNZIP_IT}`);
}

export function membersOfZip(bytes: Uint8Array): Member[] {
  const entries = listEntries(bytes).filter(({ isDirectory }) => !isDirectory);
  const unpacked = entries.reduce((sum, { header }) => sum + header.size, 0);
  if (unpacked > HARMLESS_SIZE && swells(bytes.length, unpacked)) {
    throw new InputError(`The zip unpacks to far more than real files would. ${UNZIP_IT}`);
  }
  return entries.map((entry) => ({
    path: pathOf(entry),
    read: () => (entry.header.size > LARGEST_MEMBER ? null : contentOf(entry)),
  }));
}
