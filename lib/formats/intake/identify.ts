import type { Document } from "@/lib/documents/document";
import { isReadableFormat, readDocument } from "@/lib/documents/read-document";
import { readClaims, type Claim } from "@/lib/formats/claims/read-claims";
import { readOutline } from "@/lib/formats/distillate/outline";
import { frontMatterField } from "@/lib/formats/distillate/parse";
import { sentenceCase } from "@/lib/formats/sentence-case";
import { fileNameOf, sourceIdFromPath } from "@/lib/formats/source-id";
import { isTierList } from "@/lib/formats/tiers/read-tiers";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";
import { asOneLine } from "@/lib/text/one-line";
import { asMarkdown } from "./as-markdown";
import {
  guessDataKind,
  guessFromName,
  guessTextKind,
  guessWorkbookKind,
  type Guess,
} from "./guess-kind";
import type { FileKind } from "./kinds";
import { FILE_TOO_LARGE, UPLOAD_LIMITS, sizeInWords } from "./limits";

export { isClutter } from "./clutter";
export { FILE_KINDS, type FileKind } from "./kinds";

export type IdentifiedFile =
  | { kind: "source"; sourceId: string; document: Document }
  | { kind: "distillate"; sourceId: string; text: string }
  | { kind: "claims"; claims: Claim[] }
  | { kind: "chapter"; title: string; text: string }
  | { kind: "attachment"; reason: string; holdsTiers?: true }
  | { kind: "refused"; takenFor: FileKind | null; reason: string };

export interface IdentifyOptions {
  bankHeading: string;
  /** A person's correction of what the file was taken for. */
  takenAs?: FileKind;
  /** The file lies in a folder that was given as a folder of sources. */
  isAmongSources?: boolean;
}

const TEXT_FILE = /\.(?:md|markdown|mdown|mkd|txt|text)$|^[^.]+$/i;
const DATA_FILE = /\.(?:json[5cl]?|ndjson|csv|tsv)$/i;
const WORKBOOK = /\.(?:xls[xmb]?|ods|numbers)$/i;
/** People write chapters in these too, so such a file is judged by its text once it is read. */
export const WRITTEN_DOCUMENT = /\.(?:doc[xm]?|x?html?)$/i;
const DOCUMENT_FILE = /\.(?:pdf|doc[xm]?|odt|rtf|pages|x?html?|epub|srt|vtt)$/i;

const TIER_LIST: IdentifiedFile = {
  kind: "attachment",
  reason: "It is a list of source tiers.",
  holdsTiers: true,
};

async function guessKind(
  path: string,
  bytes: Uint8Array,
  options: IdentifyOptions,
): Promise<Guess> {
  const name = fileNameOf(path);
  const byName = guessFromName(path);
  if (byName) return byName;
  if (DATA_FILE.test(name)) return guessDataKind(path, decodeText(bytes));
  if (TEXT_FILE.test(name)) {
    const guess = guessTextKind(path, decodeText(bytes), options);
    if (guess.kind !== "source") return guess;
  }
  if (WORKBOOK.test(name)) return guessWorkbookKind(name, bytes);
  if (isReadableFormat(name) || DOCUMENT_FILE.test(name)) return { kind: "source" };
  return { kind: "attachment", reason: "Files of this type are kept but not read." };
}

async function readSource(path: string, bytes: Uint8Array): Promise<IdentifiedFile> {
  const document = await readDocument(fileNameOf(path), bytes, { keepsScans: true });
  const sourceId = asOneLine(document.metadata.id ?? "") || sourceIdFromPath(path);
  return { kind: "source", sourceId, document };
}

async function readMarkdown(path: string, bytes: Uint8Array, kind: FileKind): Promise<string> {
  // A distillate is repaired and exported as the file that came in, so it is never converted.
  if (kind === "chapter" && WRITTEN_DOCUMENT.test(path)) {
    return asMarkdown(await readDocument(fileNameOf(path), bytes));
  }
  if (DOCUMENT_FILE.test(path)) {
    throw new InputError(`A ${kind} must be Markdown or plain text. Save it as a .md file.`);
  }
  if (kind === "distillate" && bytes.length > UPLOAD_LIMITS.distillateBytes) {
    const limit = sizeInWords(UPLOAD_LIMITS.distillateBytes);
    throw new InputError(`A distillate may be ${limit} at most. Check that it is the right file.`);
  }
  const text = decodeText(bytes);
  if (text.trim() === "")
    throw new InputError("The file has no text. Check that it is the right one.");
  return text;
}

async function readAs(
  guess: Guess,
  path: string,
  bytes: Uint8Array,
  bankHeading: string,
): Promise<IdentifiedFile> {
  if (guess.kind === "attachment") return guess;
  if (guess.kind === "source") return readSource(path, bytes);
  if (guess.kind === "claims")
    return { kind: "claims", claims: await readClaims(fileNameOf(path), bytes) };

  const text = await readMarkdown(path, bytes, guess.kind);
  const { frontMatter, sections } = readOutline(text, bankHeading);
  const stem = sourceIdFromPath(path);
  if (guess.kind === "chapter") {
    const heading = sections.find(({ level }) => level === 1)?.title;
    return {
      kind: "chapter",
      title: asOneLine(frontMatterField(frontMatter, "title") || heading || stem),
      text,
    };
  }
  const fromName = stem.replace(/[ ._-]*distillate$|^distillate[ ._-]*/i, "") || stem;
  return {
    kind: "distillate",
    sourceId: asOneLine(frontMatterField(frontMatter, "source_id") ?? fromName),
    text,
  };
}

function chosenKind(kind: FileKind): Guess {
  return kind === "attachment" ? { kind, reason: "It was marked as an attachment." } : { kind };
}

/** Works out what a file is and reads it. Bad input gives a refusal, never an exception. */
export async function identifyFile(
  path: string,
  bytes: Uint8Array,
  options: IdentifyOptions,
): Promise<IdentifiedFile> {
  let guess = options.takenAs && chosenKind(options.takenAs);
  try {
    if (bytes.length > UPLOAD_LIMITS.fileBytes) throw new InputError(FILE_TOO_LARGE);
    if (!guess && (await isTierList(fileNameOf(path), bytes))) return TIER_LIST;
    guess ??= await guessKind(path, bytes, options);
    const file = await readAs(guess, path, bytes, options.bankHeading);
    if (file.kind !== "source" || options.takenAs || !WRITTEN_DOCUMENT.test(path)) return file;

    const { kind } = guessTextKind(path, asMarkdown(file.document), options);
    if (kind !== "chapter" && kind !== "distillate") return file;
    guess = { kind };
    return await readAs(guess, path, bytes, options.bankHeading);
  } catch (error) {
    // A reader that trips over one odd file must not cost the upload its other files.
    const cause = error instanceof Error ? error.message : String(error);
    const reason =
      error instanceof InputError
        ? sentenceCase(cause)
        : `The file could not be read (${cause}). Save it again and retry.`;
    return { kind: "refused", takenFor: guess?.kind ?? null, reason };
  }
}
