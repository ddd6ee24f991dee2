import { crc32, inflateRawSync } from "node:zlib";
import type AdmZip from "adm-zip";

export const STORED = 0;

/**
 * Null for a damaged entry. Inflating stops at the declared size, so an entry that lies cannot
 * take its zip past a limit.
 */
export function contentOf(entry: AdmZip.IZipEntry): Buffer | null {
  const { method, size, crc } = entry.header;
  try {
    const packed = entry.getCompressedData();
    const isPlain = method === STORED || packed.length === 0;
    const bytes = isPlain ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
    return bytes.length === size && crc32(bytes) === crc ? bytes : null;
  } catch {
    return null;
  }
}
