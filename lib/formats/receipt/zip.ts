import AdmZip from "adm-zip";
import { Zip, ZipDeflate } from "fflate";
import { contentOf } from "@/lib/documents/zip-entry";
import { InputError } from "@/lib/text/input-error";

/** More than any file that a receipt holds, so that a forged size cannot fill the memory. */
const LARGEST_MEMBER = 1024 * 1024 * 1024;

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

export function membersOfZip(bytes: Uint8Array): Member[] {
  try {
    const zip = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    return zip
      .getEntries()
      .filter(({ isDirectory }) => !isDirectory)
      .map((entry) => ({
        path: entry.entryName.replaceAll("\\", "/"),
        read: () => (entry.header.size > LARGEST_MEMBER ? null : contentOf(entry)),
      }));
  } catch {
    throw new InputError("This is no zip, or it is damaged or incomplete. Download it again.");
  }
}
