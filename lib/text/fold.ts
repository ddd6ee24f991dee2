import { allocateCodes } from "@/lib/text/allocate-codes";
import { foldCharacter, isPlainLetter } from "@/lib/text/fold-character";
import {
  afterLineEndHyphen,
  foldSpace,
  HYPHEN_BREAK,
  OPTIONAL_SPACE,
  SPACE,
} from "@/lib/text/line-breaks";
import { emptyOffsetMap, type OffsetMap, recordOffset } from "@/lib/text/offset-map";
import { rememberingShort } from "@/lib/text/remember";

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
const LINE_FEED = 0x0a;
const DELETE = 0x7f;

function asciiTable(valueOf: (code: number) => number): Uint8Array {
  return Uint8Array.from({ length: 0x80 }, (_, code) => valueOf(code));
}

const ASCII_KEEPING_CASE = asciiTable((code) => (code === LINE_FEED ? SPACE : code));
const ASCII_IGNORING_CASE = ASCII_KEEPING_CASE.map((code) =>
  code >= 0x41 && code <= 0x5a ? code + 0x20 : code,
);

// An ASCII character leaves the fast path when it shares a bit with the one after it. Tests would
// branch at every space, and the processor cannot guess where a word ends.
const ALWAYS = 1;
const BEFORE_SPACE = 2;
const CARE_NEEDED = asciiTable((code) => {
  if (code === SPACE || code === LINE_FEED || code === HYPHEN) return BEFORE_SPACE;
  return code < SPACE || code === BACKTICK || code === DELETE ? ALWAYS : 0;
});
const CARE_CAUSED = asciiTable((code) =>
  code <= SPACE || code === DELETE ? ALWAYS | BEFORE_SPACE : ALWAYS,
);

const foldKeepingCase = rememberingShort((text) => foldToString(text, false));
const foldIgnoringCase = rememberingShort((text) => foldToString(text, true));
const foldClusterKeepingCase = rememberingShort((cluster) => foldCharacter(cluster, false));
const foldClusterIgnoringCase = rememberingShort((cluster) => foldCharacter(cluster, true));

/** The text with its typography made plain, on one line. Equal results mean the same words. */
export function foldText(text: string, foldCase = false): string {
  if (!NEEDS_FOLDING.test(text)) return foldCase ? text.toLowerCase() : text;
  return foldCase ? foldIgnoringCase(text) : foldKeepingCase(text);
}

function foldToString(text: string, foldCase: boolean): string {
  let folded = "";
  for (const code of foldWithMap(text, foldCase).codes) {
    if (code === HYPHEN_BREAK) folded += "-";
    else if (code !== OPTIONAL_SPACE) folded += String.fromCharCode(code);
  }
  return folded.trim();
}

export function foldWithMap(text: string, foldCase = false): FoldedText {
  const folder = new Folder(text, foldCase);
  folder.foldAll();
  return folder.finish();
}

class Folder {
  private codes: Uint16Array;
  private length = 0;
  private readonly map = emptyOffsetMap();

  constructor(
    private readonly text: string,
    private readonly foldCase: boolean,
  ) {
    this.codes = allocateCodes(text.length);
  }

  /**
   * Nothing may follow this loop. V8 compiles it in the middle of the first long text, and would
   * then abandon that code for every later phrase, at the first line it had not yet seen run.
   */
  foldAll(): void {
    const { length } = this.text;
    for (let offset = 0; offset < length;) offset = this.foldOne(this.copyPlainRun(offset));
  }

  /** The fast path: plain words and the single spaces between them. Returns where it stopped. */
  private copyPlainRun(start: number): number {
    this.reserve(this.text.length - start);
    recordOffset(this.map, this.length, start);
    const { text, codes, foldCase } = this;
    if (isSpaceAt(text, start)) return start;
    const foldedAscii = foldCase ? ASCII_IGNORING_CASE : ASCII_KEEPING_CASE;
    const last = text.length - 1;
    let length = this.length;
    let offset = start;
    let next = offset < last ? text.charCodeAt(offset) : 0;
    for (; offset < last; offset++) {
      const code = next;
      next = text.charCodeAt(offset + 1);
      const isPlain =
        (code | next) < 0x80
          ? ((CARE_NEEDED[code] ?? 0) & (CARE_CAUSED[next] ?? 0)) === 0
          : standsForItself(code, next, foldCase);
      if (!isPlain) break;
      codes[length++] = code < 0x80 ? (foldedAscii[code] ?? code) : code;
    }
    this.length = length;
    return offset;
  }

  /** Folds whatever starts at `offset`, and returns where it ends. */
  private foldOne(offset: number): number {
    const { text } = this;
    if (isSpaceAt(text, offset)) return this.foldSpaceRun(offset);

    const restOfWord = afterLineEndHyphen(text, offset);
    if (restOfWord >= 0) {
      this.emit(HYPHEN_BREAK, offset);
      return restOfWord;
    }
    if (text.charCodeAt(offset) === BACKTICK && !isBetweenDigits(text, offset)) return offset + 1;

    const cluster = clusterAt(text, offset);
    const folded = (this.foldCase ? foldClusterIgnoringCase : foldClusterKeepingCase)(cluster);
    for (let index = 0; index < folded.length; index++) this.emit(folded.charCodeAt(index), offset);
    return offset + cluster.length;
  }

  finish(): FoldedText {
    recordOffset(this.map, this.length, this.text.length);
    const { codes, length, map } = this;
    return { codes: length === codes.length ? codes : codes.subarray(0, length), map };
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

/** Whether a character needs no folding beyond ASCII case, when it or the next is beyond ASCII. */
function standsForItself(code: number, next: number, foldCase: boolean): boolean {
  if (code <= SPACE || code === BACKTICK || code === DELETE) return false;
  // A line end after a letter of a script without spaces is no space.
  if (code > DELETE && (foldCase || next === LINE_FEED || !isPlainLetter(code))) return false;
  return startsCluster(next);
}

/** True of the common characters that compose with nothing before them. False when unsure. */
function startsCluster(code: number): boolean {
  const isGeneralPunctuation = code >= 0x2000 && code <= 0x206f;
  return code < FIRST_COMBINING_MARK || isGeneralPunctuation || isPlainLetter(code);
}

function isSpaceAt(text: string, offset: number): boolean {
  if (offset >= text.length) return false;
  const code = text.charCodeAt(offset);
  if (code < 0x80) return code === SPACE || (code >= 9 && code <= 13);
  return WHITE_SPACE.test(text.charAt(offset));
}

function clusterAt(text: string, offset: number): string {
  if (offset + 1 === text.length || startsCluster(text.charCodeAt(offset + 1))) {
    return text.charAt(offset);
  }
  CLUSTER.lastIndex = offset;
  return CLUSTER.exec(text)?.[0] ?? text.charAt(offset);
}

function isBetweenDigits(text: string, offset: number): boolean {
  return /\d/.test(text.charAt(offset - 1)) && /\d/.test(text.charAt(offset + 1));
}
