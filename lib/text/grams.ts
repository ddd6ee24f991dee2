/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */

export interface GramShape {
  /** How many letters make a gram. A power of two. */
  size: number;
  /** Grams are hashed into `2 ** bits` buckets. */
  bits: number;
}

/** Runs of letters in folded text, in reading order. The arrays may be longer than `count`. */
export interface Grams {
  count: number;
  buckets: Int32Array;
  /** Where each gram's first letter is. */
  offsets: Int32Array;
}

/** By ASCII code: the small letter or the digit, and 0 for any other character. */
const ASCII_LETTERS = Uint8Array.from({ length: 0x80 }, (_, code) =>
  /[a-z\d]/i.test(String.fromCharCode(code)) ? code | 0x20 : 0,
);

const LONGEST_GRAM = 8;
const recentOffsets = new Int32Array(LONGEST_GRAM);

/** Allocating room for a quote's grams costs more than reading them, so all quotes share one. */
const sharedRoom = roomFor(1024);

/** Every `stride`th gram of a text. */
export function gramsOfText(codes: Uint16Array, shape: GramShape, stride: number): Grams {
  const grams = roomFor(Math.ceil(codes.length / stride));
  grams.count = readGrams(codes, shape.size, shape.bits, stride, grams.buckets, grams.offsets);
  return grams;
}

/** Every gram of a pattern. The result holds only until the next call. */
export function gramsOfPattern(codes: Uint16Array, shape: GramShape): Grams {
  const grams = codes.length <= sharedRoom.buckets.length ? sharedRoom : roomFor(codes.length);
  grams.count = readGrams(codes, shape.size, shape.bits, 1, grams.buckets, grams.offsets);
  return grams;
}

export function isLetterCode(code: number): boolean {
  // Exactness does not matter beyond ASCII, since both sides are treated alike.
  return code < 0x80 ? ASCII_LETTERS[code] !== 0 : code >= 0xc0;
}

function roomFor(grams: number): Grams {
  return { count: 0, buckets: new Int32Array(grams), offsets: new Int32Array(grams) };
}

/** Returns how many grams it wrote. */
function readGrams(
  codes: Uint16Array,
  size: number,
  bits: number,
  stride: number,
  buckets: Int32Array,
  offsets: Int32Array,
): number {
  // Each letter shifts the hash left, so a letter drops out of it after `size` steps.
  const shift = (32 / size) | 0;
  let hash = 0;
  let letters = 0;
  let count = 0;
  for (let position = 0; position < codes.length; position++) {
    const code = codes[position]!;
    const letter = code < 0x80 ? ASCII_LETTERS[code]! : letterBeyondAscii(code);
    if (letter === 0) continue;
    hash = ((hash << shift) + Math.imul(letter, 0x9e3779b1 | 0)) | 0;
    recentOffsets[letters++ & (size - 1)] = position;
    if (letters < size + count * stride) continue;
    buckets[count] = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b | 0) >>> (32 - bits);
    offsets[count++] = recentOffsets[letters & (size - 1)]!;
  }
  return count;
}

function letterBeyondAscii(code: number): number {
  // Latin, Greek, Cyrillic and Armenian, which are the cased scripts in daily use, end here.
  if (code >= 0x590) return code;
  return isLetterCode(code) ? String.fromCharCode(code).toLowerCase().charCodeAt(0) : 0;
}
