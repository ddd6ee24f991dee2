// Zips that no ordinary program writes: they swell, lie about their sizes, or have absurd names.
import { constants, crc32, deflateRawSync } from "node:zlib";

export const MEGABYTE = 1024 * 1024;

export interface Packed {
  deflated: Buffer;
  size: number;
  crc: number;
}

export function packed(content: string | Uint8Array): Packed {
  const bytes = Buffer.from(content);
  return { deflated: deflateRawSync(bytes), size: bytes.length, crc: crc32(bytes) };
}

/** So many megabytes of spaces, in a thousandth of the room. They are never held unpacked. */
export function swelling(megabytes: number): Packed {
  const spaces = Buffer.alloc(MEGABYTE, " ");
  const block = deflateRawSync(spaces, { finishFlush: constants.Z_FULL_FLUSH });
  const blocks = Array.from({ length: megabytes }, () => block);
  return {
    deflated: Buffer.concat([...blocks, deflateRawSync("")]),
    size: megabytes * MEGABYTE,
    crc: blocks.reduce((crc) => crc32(spaces, crc), 0),
  };
}

function fields(...values: [value: number, bytes: number][]): Buffer {
  const parts = values.map(([value, bytes]) => {
    const part = Buffer.alloc(bytes);
    part.writeUIntLE(value, 0, bytes);
    return part;
  });
  return Buffer.concat(parts);
}

/** The part of a header that an entry and its line in the directory share. */
function description(name: Buffer, { deflated, size, crc }: Packed): Buffer {
  const method = fields([20, 2], [0, 2], [8, 2], [0, 4]);
  const sizes = fields([crc, 4], [deflated.length, 4], [size, 4], [name.length, 2], [0, 2]);
  return Buffer.concat([method, sizes]);
}

export function oddZip(entries: Record<string, string | Uint8Array | Packed>): Buffer {
  const [body, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(entries)) {
    const entry = typeof content === "object" && "crc" in content ? content : packed(content);
    const name = Buffer.from(path);
    const shared = description(name, entry);
    const local = Buffer.concat([fields([0x04034b50, 4]), shared, name, entry.deflated]);
    body.push(local);
    directory.push(fields([0x02014b50, 4], [20, 2]), shared, Buffer.alloc(10));
    directory.push(fields([offset, 4]), name);
    offset += local.length;
  }
  const listing = Buffer.concat(directory);
  const counts = fields([0x06054b50, 4], [0, 4], [body.length, 2], [body.length, 2]);
  return Buffer.concat([
    ...body,
    listing,
    counts,
    fields([listing.length, 4], [offset, 4], [0, 2]),
  ]);
}

export function manyEntries(
  count: number,
  content: string | Packed = packed(""),
): Record<string, string | Packed> {
  return Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.txt`, content]));
}

/** Entries that each lie so many folders deep, in folders of their own. */
export function deepEntries(count: number, depth: number): Record<string, string> {
  const paths = Array.from({ length: count }, (_, at) => `${at}/${"a/".repeat(depth)}notes.md`);
  return Object.fromEntries(paths.map((path) => [path, "The gate is painted green."]));
}
