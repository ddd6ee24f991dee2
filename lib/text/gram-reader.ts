/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */

export interface GramShape {
  /** How many letters make a gram. A power of two. */
  size: number;
  /** Grams are hashed into `2 ** bits` buckets. */
  bits: number;
}

/**
 * Steps through the runs of `size` letters in folded text, one letter at a time. It is a cursor
 * and not a list because a book has a million of them, and a search often needs only a few.
 */
export class GramReader {
  private readonly size: number;
  private readonly bits: number;
  private readonly recentOffsets: number[];
  private hash = 0;
  private letters = 0;
  private position = 0;

  constructor(
    private readonly codes: Uint16Array,
    { size, bits }: GramShape,
  ) {
    this.size = size;
    this.bits = bits;
    this.recentOffsets = new Array<number>(size).fill(0);
  }

  /** Moves `steps` grams on, and says whether there is one there. */
  advance(steps = 1): boolean {
    const { codes, size, recentOffsets } = this;
    // Each letter shifts the hash left, so a letter drops out of it after `size` steps.
    const shift = 32 / size;
    let { hash, letters, position } = this;
    const wanted = Math.max(size, letters + steps);
    for (; letters < wanted && position < codes.length; position++) {
      const code = codes[position]!;
      if (!isLetterCode(code)) continue;
      hash = ((hash << shift) + Math.imul(smallLetter(code), 0x9e3779b1 | 0)) | 0;
      recentOffsets[letters++ & (size - 1)] = position;
    }
    this.hash = hash;
    this.letters = letters;
    this.position = position;
    return letters === wanted;
  }

  bucket(): number {
    return Math.imul(this.hash ^ (this.hash >>> 15), 0x85ebca6b | 0) >>> (32 - this.bits);
  }

  /** Where the gram's first letter is. */
  offset(): number {
    return this.recentOffsets[this.letters & (this.size - 1)]!;
  }

  lettersBefore(): number {
    return this.letters - this.size;
  }
}

export function isLetterCode(code: number): boolean {
  if (code < 0x80) {
    const small = code | 0x20;
    return (small >= 0x61 && small <= 0x7a) || (code >= 0x30 && code <= 0x39);
  }
  // Exactness does not matter beyond ASCII, since both sides are treated alike.
  return code >= 0xc0;
}

function smallLetter(code: number): number {
  if (code < 0x80) return code | 0x20;
  // Latin, Greek, Cyrillic and Armenian, which are the cased scripts in daily use, end here.
  return code < 0x590 ? String.fromCharCode(code).toLowerCase().charCodeAt(0) : code;
}
