import { InputError } from "@/lib/text/input-error";

type Utf16 = "utf-16le" | "utf-16be";

const SAMPLE_LENGTH = 8192;

/** Bytes 0x80 to 0x9F. Node 20's decoder for Windows-1252 reads them as control characters. */
const WINDOWS_1252_MARKS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

/** Reads UTF-8, UTF-16 or Windows-1252, drops a byte-order mark, and leaves line ends alone. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeSingleBytes(bytes);
  if (looksBinary(text)) {
    throw new InputError("the file holds binary data, not text. Save it as UTF-8 text.");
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

function decodeSingleBytes(bytes: Uint8Array): string {
  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes("\ufffd")) return utf8;

  // Windows-1252 almost never forms valid UTF-8 by chance, so a file with more good sequences than
  // bad is damaged UTF-8. Reading it the other way would garble every accent.
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (hasMark || isMostlyValid(utf8) || asBuffer(bytes).includes("\ufffd")) return utf8;
  return asBuffer(bytes)
    .toString("latin1")
    .replace(/[\x80-\x9f]/g, (mark) => WINDOWS_1252_MARKS.charAt(mark.charCodeAt(0) - 0x80));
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
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\t-\r]/gu)?.length ?? 0;
  return controls > 1 && controls > sample.length / 25;
}
