import { stripVTControlCharacters } from "node:util";
import { readDate } from "@/lib/documents/dates";
import type { Document, SourceMetadata } from "@/lib/documents/document";
import { splitFrontMatter } from "@/lib/documents/front-matter";
import { numberBlocks } from "@/lib/documents/number-blocks";
import type { FullReading, Reading } from "@/lib/documents/reading-builder";
import { titleOf } from "@/lib/documents/title";
import { hasGlyphCode, withoutInvisibles } from "@/lib/text/characters";
import { decodeFile } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

export interface ReadOptions {
  /** Gives a scan as pages without text, against which no quote can be checked, instead of refusing it. */
  keepsScans?: boolean;
}

type Reader = (bytes: Uint8Array, options: ReadOptions) => FullReading | Promise<FullReading>;

interface Format {
  name: string;
  extensions: string[];
  /** Raise it whenever the reader would make other text or blocks of the same bytes. */
  readerVersion: number;
  load: () => Promise<Reader>;
}

const FORMATS: Format[] = [
  {
    name: "markdown",
    extensions: ["md", "markdown", "mdown", "mkd"],
    readerVersion: 3,
    load: async () => textReader((await import("@/lib/documents/markdown/read")).readMarkdown),
  },
  {
    name: "text",
    extensions: ["txt", "text"],
    readerVersion: 3,
    load: async () => textReader((await import("@/lib/documents/plain-text")).readPlainText),
  },
  {
    name: "pdf",
    extensions: ["pdf"],
    readerVersion: 2,
    load: async () => (await import("@/lib/documents/pdf/read")).readPdf,
  },
  {
    name: "word",
    // A .doc comes here to be told apart from a .docx that only has the old name.
    extensions: ["docx", "docm", "doc"],
    readerVersion: 1,
    load: async () => (await import("@/lib/documents/word/read")).readWord,
  },
  {
    name: "html",
    extensions: ["html", "htm", "xhtml"],
    readerVersion: 1,
    load: async () => (await import("@/lib/documents/html/read")).readHtml,
  },
  {
    name: "subtitles",
    extensions: ["vtt", "srt"],
    readerVersion: 1,
    load: async () => (await import("@/lib/documents/subtitles/read")).readSubtitles,
  },
];

const METADATA_KEYS = ["id", "title", "author", "date", "url", "license"] as const;
const WAY_OUT = "Save it as PDF, Word (.docx), HTML, Markdown or plain text.";

export function isReadableFormat(fileName: string): boolean {
  return formatOf(fileName) !== undefined;
}

/** Throws an InputError whose message leaves the file's name to the caller. */
export async function readDocument(
  fileName: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Document> {
  const isPdf = String.fromCharCode(...bytes.subarray(0, 5)) === "%PDF-";
  const extension = isPdf ? "pdf" : extensionOf(fileName);
  // A file with no extension is text if it decodes, though no folder is searched for such files.
  const format = formatOf(extension === "" ? ".txt" : `.${extension}`);
  if (!format) throw unreadFormat(extension);

  const read = await format.load();
  const reading = await read(bytes, options);
  // The PDF reader has its own words for a file without text and for glyph codes.
  const explainsItself = format.name === "pdf";
  if (
    !explainsItself &&
    reading.blocks.every(({ span }) => withoutInvisibles(reading.text.slice(...span)).trim() === "")
  ) {
    throw new InputError("the file has no text to check quotes against. Use a copy that has some.");
  }
  numberBlocks(reading.blocks);
  if (reading.metadata.date) {
    const { date, doubt } = readDate(reading.metadata.date);
    reading.metadata.date = date;
    if (doubt) reading.notices.push(doubt);
  }

  const title = titleOf(reading, reading.metadata.title);
  if (title !== undefined) reading.metadata.title = title;
  if (!explainsItself && hasGlyphCode(reading.text)) {
    reading.notices.push(
      "Some characters were lost when this file was converted. A quote through one cannot pass.",
    );
  }
  return { format: format.name, readerVersion: format.readerVersion, ...reading };
}

/** Decoding and front matter, which the formats that are text have in common. */
function textReader(readBody: (file: string, bodyStart: number) => Reading): Reader {
  return (bytes) => {
    const { text: decoded, notices } = decodeFile(bytes);
    // Text saved from a terminal holds colour codes, which nobody who saw it there could quote.
    const file = decoded.includes("\x1b") ? stripVTControlCharacters(decoded) : decoded;
    const { fields, bodyStart, error } = splitFrontMatter(file);
    const reading = readBody(file, bodyStart);
    reading.notices.push(...notices);
    if (error) reading.notices.push(error.charAt(0).toUpperCase() + error.slice(1));

    const metadata: SourceMetadata = {};
    for (const key of METADATA_KEYS) if (fields?.[key]) metadata[key] = fields[key];
    return { ...reading, metadata };
  };
}

function extensionOf(fileName: string): string {
  return /\.([^./\\]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? "";
}

function formatOf(fileName: string): Format | undefined {
  const extension = extensionOf(fileName);
  return FORMATS.find(({ extensions }) => extensions.includes(extension));
}

function unreadFormat(extension: string): InputError {
  return new InputError(`.${extension} files cannot be read as sources. ${WAY_OUT}`);
}
