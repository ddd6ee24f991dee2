import { isUtf8 } from "node:buffer";
import { guessEncoding } from "@/lib/text/encodings/guess";
import { decodeAs } from "@/lib/text/encodings/legacy";
import { InputError } from "@/lib/text/input-error";

type Utf16 = "utf-16le" | "utf-16be";

const SAMPLE_LENGTH = 8192;

/** The escape with which Japanese mail leaves ASCII. */
const ISO_2022_JP_SHIFT = "\x1b$B";
/** Curly marks and accents, after UTF-8 was opened as Windows-1252 and saved again. */
const GARBLED = /â€[™œ“”˜]|[a-z]Ã[©¨¡³¶¼¤±§]/;

export interface DecodedFile {
  text: string;
  /** What a person should know about how it was read. */
  notices: string[];
}

export function decodeText(bytes: Uint8Array): string {
  return decodeFile(bytes).text;
}

/**
 * Drops a byte-order mark, and leaves line ends alone. `declared` is the encoding that the file
 * names for itself. Valid Unicode overrules it, since editors save a page without changing that.
 */
export function decodeFile(bytes: Uint8Array, declared?: string): DecodedFile {
  const unicode = decodeUnicode(bytes);
  if (looksBinary(unicode ?? decodeAs("windows-1252", bytes.subarray(0, SAMPLE_LENGTH)))) {
    throw new InputError("the file holds binary data, not text. Save it as UTF-8 text.");
  }
  if (unicode !== null) {
    const notice =
      'Some characters are garbled, such as "â€™" for an apostrophe. Get a new copy of the file, or quotes through them will fail.';
    return { text: unicode, notices: GARBLED.test(unicode) ? [notice] : [] };
  }

  const known = legacyEncodingNamed(declared);
  const encoding = known ?? guessEncoding(bytes);
  if (encoding === null) {
    throw new InputError(
      'the file is not UTF-8, and its encoding cannot be told for certain. Save it again as UTF-8 (in Excel, as "CSV UTF-8").',
    );
  }
  const notice = `The file is not UTF-8, and was read as ${encoding}. If its letters look wrong, save it again as UTF-8.`;
  return {
    text: decodeAs(encoding, bytes),
    notices: known || encoding === "windows-1252" ? [] : [notice],
  };
}

function legacyEncodingNamed(label: string | undefined): string | null {
  try {
    const { encoding } = new TextDecoder(label);
    return encoding.startsWith("utf") ? null : encoding;
  } catch {
    // The label is not one that browsers know.
    return null;
  }
}

/** Null for bytes in one of the older encodings. */
function decodeUnicode(bytes: Uint8Array): string | null {
  const utf32 = decodeUtf32(asBuffer(bytes));
  if (utf32 !== null) return utf32;
  const utf16 = detectUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);

  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes("\ufffd")) {
    return utf8.includes(ISO_2022_JP_SHIFT) ? decodeAs("iso-2022-jp", bytes) : utf8;
  }
  // Other encodings seldom form valid UTF-8 by chance, so a file with more good sequences than
  // bad is damaged UTF-8. Reading it another way would garble every accent.
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return hasMark || isUtf8(bytes) || isMostlyValid(utf8) ? utf8 : null;
}

/** Only with its mark, which every program that writes it adds. */
function decodeUtf32(bytes: Buffer): string | null {
  const mark = bytes.toString("hex", 0, 4);
  if (mark !== "fffe0000" && mark !== "0000feff") return null;
  let text = "";
  for (let at = 4; at + 4 <= bytes.length; at += 4) {
    const code = mark === "fffe0000" ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at);
    text += code > 0x10ffff ? "\ufffd" : String.fromCodePoint(code);
  }
  return text;
}

function detectUtf16(bytes: Uint8Array): Utf16 | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";

  // With no mark, spaces and line ends still leave zero bytes, nearly all on one side of a pair.
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  if (!sample.includes(0)) return null;
  const even = sample.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const odd = sample.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (Math.max(even, odd) < Math.max(2, sample.length / 50)) return null;
  if (odd > 4 * even) return "utf-16le";
  return even > 4 * odd ? "utf-16be" : null;
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function isMostlyValid(text: string): boolean {
  let balance = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  return balance > 0;
}

/** Text taken from a PDF may hold a stray control character; random bytes are a tenth controls. */
function looksBinary(text: string): boolean {
  // A terminal's colour codes open with a control character, and a short log may have many.
  const sample = text.slice(0, SAMPLE_LENGTH).replaceAll("\x1b[", "");
  const controls = sample.match(/[^\P{Cc}\t-\r]/gu)?.length ?? 0;
  return controls > 1 && controls > sample.length / 25;
}
