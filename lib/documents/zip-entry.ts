import { crc32, inflateRawSync } from "node:zlib";
import AdmZip from "adm-zip";
import { InputError } from "@/lib/text/input-error";

export const STORED = 0;

/** As for a file that is uploaded outside a zip. In bytes, of which a character may have several. */
const LONGEST_PATH = 3 * 1000;
/** Real files pack to a fiftieth at best. */
const GREATEST_SWELLING = 200;
const SMALLEST_CHUNK = 64;

/**
 * The library makes up an entry for every folder above each name, so one deep path of 64 KB costs it
 * a gigabyte. It is therefore shown names that have no folders.
 */
const WITHOUT_FOLDERS = {
  efs: true,
  encode: (text: string): Buffer => Buffer.from(text),
  decode(name: Buffer): string {
    if (name.length <= LONGEST_PATH) return name.toString("hex");
    throw new InputError(
      "The zip holds a path of over 1,000 characters. Make it again with shorter ones.",
    );
  },
};

/** Its entries' `entryName` is not their name: use `pathOf`. They are listed when first asked for. */
export function openZip(bytes: Uint8Array): AdmZip {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return new AdmZip(buffer, { noSort: true, decoder: WITHOUT_FOLDERS });
}

export function pathOf({ rawEntryName }: AdmZip.IZipEntry): string {
  return rawEntryName.toString("utf8").replaceAll("\\", "/");
}

export function swells(packedBytes: number, unpackedBytes: number): boolean {
  return unpackedBytes > GREATEST_SWELLING * packedBytes;
}

/**
 * Null for a damaged entry. Inflating stops at the declared size, so an entry that lies cannot
 * take its zip past a limit.
 */
export function contentOf(entry: AdmZip.IZipEntry): Buffer | null {
  const { method, size, crc } = entry.header;
  try {
    const packed = entry.getCompressedData();
    const isPlain = method === STORED || packed.length === 0;
    // In one chunk, since several would be copied into one and take twice the memory.
    const room = { maxOutputLength: size + 1, chunkSize: Math.max(size + 1, SMALLEST_CHUNK) };
    const bytes = isPlain ? packed : inflateRawSync(packed, room);
    return bytes.length === size && crc32(bytes) === crc ? bytes : null;
  } catch {
    return null;
  }
}
