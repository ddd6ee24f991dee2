import { foldCharacter, isPlainLetter } from "@/lib/text/fold-character";
import {
  afterLineEndHyphen,
  foldSpace,
  HYPHEN_BREAK,
  OPTIONAL_SPACE,
  SPACE,
} from "@/lib/text/line-breaks";
import { emptyOffsetMap, type OffsetMap, recordOffset } from "@/lib/text/offset-map";

export interface FoldedText {
  /** UTF-16 code units, among them HYPHEN_BREAK and OPTIONAL_SPACE. */
  codes: Uint16Array;
  /** Every code unit made from one character, such as "ﬁ", leads back to that character's start. */
  map: OffsetMap;
}

/** Anything but printable ASCII with single spaces and no backtick. */
const NEEDS_FOLDING = /[^ -_a-~]| {2}|^ | $/;
const WHITE_SPACE = /[^\S\ufeff]|\u0085/;
/** A character with what composes with it: accents, Korean vowels and finals, voicing marks. */
const CLUSTER = /.[\p{M}\u1160-\u11ff\uff9e\uff9f]{0,30}/suy;
const FIRST_COMBINING_MARK = 0x300;
const BACKTICK = 0x60;
const HYPHEN = 0x2d;

/** The text with its typography made plain, on one line. Equal results mean the same words. */
export function foldText(text: string, foldCase = false): string {
  if (!NEEDS_FOLDING.test(text)) return foldCase ? text.toLowerCase() : text;
  let folded = "";
  for (const code of foldWithMap(text, foldCase).codes) {
    if (code === HYPHEN_BREAK) folded += "-";
    else if (code !== OPTIONAL_SPACE) folded += String.fromCharCode(code);
  }
  return folded.trim();
}

export function foldWithMap(text: string, foldCase = false): FoldedText {
  const folder = new Folder(text, foldCase);
  let offset = 0;
  while (offset < text.length) offset = folder.foldOne(folder.copyPlainRun(offset));
  return folder.finish();
}

class Folder {
  private codes: Uint16Array;
  private length = 0;
  private readonly map = emptyOffsetMap();
  private readonly foldedClusters = new Map<string, string>();

  constructor(
    private readonly text: string,
    private readonly foldCase: boolean,
  ) {
    this.codes = new Uint16Array(text.length);
  }

  /** The fast path: plain words and the single spaces between them. Returns where it stopped. */
  copyPlainRun(start: number): number {
    this.reserve(this.text.length - start);
    recordOffset(this.map, this.length, start);
    const { text, codes, foldCase } = this;
    let length = this.length;
    let offset = start;
    for (; offset < text.length - 1; offset++) {
      const code = text.charCodeAt(offset);
      const next = text.charCodeAt(offset + 1);
      if (code < SPACE || code === BACKTICK) break;
      if (code > 0x7e && (foldCase || !isPlainLetter(code))) break;
      if (next >= FIRST_COMBINING_MARK && !isPlainLetter(next)) break;
      if (next <= SPACE && (code === SPACE || code === HYPHEN)) break;
      if (code === SPACE && (offset === start || next > 0x7e)) break;
      codes[length++] = foldCase && code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
    }
    this.length = length;
    return offset;
  }

  /** Folds whatever starts at `offset`, and returns where it ends. */
  foldOne(offset: number): number {
    const { text } = this;
    if (isSpaceAt(text, offset)) return this.foldSpaceRun(offset);

    const restOfWord = afterLineEndHyphen(text, offset);
    if (restOfWord >= 0) {
      this.emit(HYPHEN_BREAK, offset);
      return restOfWord;
    }
    if (text.charCodeAt(offset) === BACKTICK && !isBetweenDigits(text, offset)) return offset + 1;

    CLUSTER.lastIndex = offset;
    const cluster = CLUSTER.exec(text)?.[0] ?? text.charAt(offset);
    const folded = this.foldCluster(cluster);
    for (let index = 0; index < folded.length; index++) this.emit(folded.charCodeAt(index), offset);
    return offset + cluster.length;
  }

  finish(): FoldedText {
    recordOffset(this.map, this.length, this.text.length);
    return { codes: this.codes.subarray(0, this.length), map: this.map };
  }

  private foldSpaceRun(start: number): number {
    let end = start + 1;
    while (isSpaceAt(this.text, end)) end++;
    const code = foldSpace(this.text, start, end);
    // A dropped character between two spaces must not leave both.
    const previous = this.codes[this.length - 1];
    if (code !== null && previous !== SPACE && previous !== OPTIONAL_SPACE) this.emit(code, start);
    return end;
  }

  private foldCluster(cluster: string): string {
    let folded = this.foldedClusters.get(cluster);
    if (folded === undefined) {
      folded = foldCharacter(cluster, this.foldCase);
      this.foldedClusters.set(cluster, folded);
    }
    return folded;
  }

  private emit(code: number, offset: number): void {
    this.reserve(1);
    recordOffset(this.map, this.length, offset);
    this.codes[this.length++] = code;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.codes.length) return;
    const larger = new Uint16Array(Math.ceil((this.length + count) * 1.25));
    larger.set(this.codes);
    this.codes = larger;
  }
}

function isSpaceAt(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  if (code < 0x80) return code === SPACE || (code >= 9 && code <= 13);
  return WHITE_SPACE.test(text.charAt(offset));
}

function isBetweenDigits(text: string, offset: number): boolean {
  return /\d/.test(text.charAt(offset - 1)) && /\d/.test(text.charAt(offset + 1));
}
