import { areClaimHeadings, findColumns } from "@/lib/formats/claims/fields";
import { readBank } from "@/lib/formats/distillate/bank";
import { readOutline, type Outline } from "@/lib/formats/distillate/outline";
import { frontMatterField } from "@/lib/formats/distillate/parse";
import { findHeader } from "@/lib/formats/lists/delimited";
import { jsonParts } from "@/lib/formats/lists/json";
import { readList } from "@/lib/formats/lists/read-list";
import { fileNameOf } from "@/lib/formats/source-id";
import { InputError } from "@/lib/text/input-error";
import type { FileKind } from "./kinds";
import { teaches } from "./teaches";

export type Guess =
  { kind: Exclude<FileKind, "attachment"> } | { kind: "attachment"; reason: string };

/** Enough of a file to tell what it is, without outlining a whole book. */
const TELLING_CHARACTERS = 200_000;
/** More prose than this around a list makes it a document that happens to show one. */
const LONGEST_REMARK = 400;
const LAST_PASTED_HEADER_LINE = 6;
/** A report may well have Scope and Findings. Only a distillate has this many of the nine. */
const TELLING_SECTIONS = 5;

const COMPANION_FILES: [name: RegExp, reason: string][] = [
  [
    /^flags\b.*\.json$/i,
    "Flags from a file are kept but not applied: people raise them in review.",
  ],
  [
    /^citations\b.*\.json$/i,
    "Citations from a file are kept but not applied: a person adds each one.",
  ],
  [
    /\.concepts\.\w+$|concept[_ -]?lists?\.\w+$|concepts\.json$/i,
    "A concept list is kept for reference.",
  ],
];
const NOTE_ABOUT_A_FOLDER = /^(?:read[_ -]?me|licen[cs]e)(?:\.\w+)?$/i;

const OTHER_DATA: Guess = {
  kind: "attachment",
  reason: "It holds data, but not a list of claims.",
};

export function guessFromName(path: string): Guess | null {
  const reason = COMPANION_FILES.find(([name]) => name.test(fileNameOf(path)))?.[1];
  return reason === undefined ? null : { kind: "attachment", reason };
}

/** By its keys alone, so that a list with a slip in it is refused and not quietly filed away. */
function hasClaimKeys(json: string): boolean {
  const keys = [...json.matchAll(/\b(\w[\w -]{0,40})["']? {0,4}:/g)].map(([, key = ""]) => key);
  const { text, sources } = findColumns(keys);
  return text !== null && (sources.length > 0 || keys.some((key) => /claim/i.test(key)));
}

export function guessDataKind(path: string, text: string): Guess {
  const start = text.slice(0, TELLING_CHARACTERS).replace(/\r\n?/g, "\n");
  const header = jsonParts(start).length > 0 ? null : findHeader(start, areClaimHeadings);
  const isTable = header !== null && /claim|source/i.test(header.names.join());
  const isClaims = /claim/i.test(fileNameOf(path)) || isTable || hasClaimKeys(start);
  return isClaims ? { kind: "claims" } : OTHER_DATA;
}

export async function guessWorkbookKind(name: string, bytes: Uint8Array): Promise<Guess> {
  if (/claim/i.test(name)) return { kind: "claims" };
  const listsClaims = (names: readonly string[]): boolean =>
    areClaimHeadings(names) && /claim|source/i.test(names.join());
  try {
    return (await readList(name, bytes, listsClaims)) ? { kind: "claims" } : OTHER_DATA;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: "attachment", reason: `It is kept but not read: ${error.message}` };
  }
}

function guessPastedData(text: string): Guess | null {
  const lines = text.replace(/\r\n?/g, "\n");
  const json = jsonParts(lines)
    .map((part) => part.text)
    .join("");
  if (/^\s*[[{]\s*[{"']/.test(json) && lines.length - json.length <= LONGEST_REMARK) {
    if (hasClaimKeys(json)) return { kind: "claims" };
    if (lines.length - json.length < json.length) return OTHER_DATA;
  }
  const header = findHeader(lines, areClaimHeadings);
  if (!header || header.line > LAST_PASTED_HEADER_LINE) return null;
  const { id, sources } = findColumns(header.names);
  return id !== null && sources.length > 0 ? { kind: "claims" } : null;
}

function isDistillate(path: string, text: string, outline: Outline): boolean {
  const roles = new Set(
    outline.sections.map(({ role }) => role).filter((role) => role !== "extra"),
  );
  const has = (field: string): boolean => frontMatterField(outline.frontMatter, field) !== null;
  if (roles.size >= TELLING_SECTIONS || /\.distillate\.\w+$/i.test(path)) return true;
  if (has("source_id") && roles.size > 0) return true;
  if (has("id")) return false;
  if (/distillate/i.test(path) && roles.size > 0) return true;
  return readBank(text, outline).lines.some(({ parts }) => parts !== null);
}

function isChapter(path: string, text: string, outline: Outline, isAmongSources: boolean): boolean {
  const isMarked = frontMatterField(outline.frontMatter, "chapter") !== null;
  const isNamed = /^(?:chapter|ch)[ _.-]*\d|^chapter\./i;
  const signs = [
    isMarked,
    isNamed.test(fileNameOf(path)) || /(?:^|\/)chapters\//i.test(path),
    teaches(text),
  ].filter(Boolean).length;
  // A textbook's chapter can be a source, so one that is filed or labelled as such needs two signs.
  const claimsToBeSource = isAmongSources || frontMatterField(outline.frontMatter, "id") !== null;
  return signs >= (claimsToBeSource && !isMarked ? 2 : 1);
}

/** For Markdown and plain text. Pasted text has a name that means nothing, so content comes first. */
export function guessTextKind(
  path: string,
  whole: string,
  options: { bankHeading: string; isAmongSources?: boolean },
): Guess {
  const text = whole.slice(0, TELLING_CHARACTERS);
  const outline = readOutline(text, options.bankHeading);
  const hasId = frontMatterField(outline.frontMatter, "id") !== null;
  if (NOTE_ABOUT_A_FOLDER.test(fileNameOf(path)) && !hasId && !options.isAmongSources) {
    return { kind: "attachment", reason: "It is a note about the folder, not a source." };
  }
  if (isDistillate(path, text, outline)) return { kind: "distillate" };
  const isAmongSources = options.isAmongSources ?? /(?:^|\/)sources\//i.test(path);
  if (isChapter(path, text, outline, isAmongSources)) return { kind: "chapter" };
  return (hasId ? null : guessPastedData(text)) ?? { kind: "source" };
}
