import { findHeader } from "@/lib/formats/lists/delimited";
import { DEEPEST_WRAPPING, isObject } from "@/lib/formats/lists/json";
import { readList } from "@/lib/formats/lists/read-list";
import {
  cellText,
  columnOf,
  isRemark,
  placeOf,
  type Table,
  withSpillRejoined,
} from "@/lib/formats/lists/table";
import { isLabel, typedRecord, typedRecords } from "@/lib/formats/speakers/typed-lines";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

/** One speaker as a file gives it, before anything is checked. */
export interface SpeakerRecord {
  /** For messages: "line 4" or "entry 3". */
  place: string;
  id?: unknown;
  name: unknown;
  /** A title and an organisation may be apart. */
  roles: unknown[];
  aliases?: unknown;
}

// The likeliest name first.
const NAMES = [
  "name",
  "speakername",
  "fullname",
  "displayname",
  "names",
  "speaker",
  "speakers",
  "person",
];
const IDS = ["speakerid", "id", "label", "speakerlabel", "speaker", "code", "initials"];
const ROLES = ["role", "speakerrole", "roles", "title", "jobtitle", "position", "description"];
const BODIES = ["affiliation", "organisation", "organization", "company", "employer"];
const ALIASES = ["aliases", "alias", "aka", "alsoknownas", "othernames"];
const DETAILS = [...IDS, ...ROLES, ...BODIES, ...ALIASES];

/** "Speakers" alone on a line is a title, as likely as not. */
function areHeadings(names: readonly string[]): boolean {
  const name = columnOf(names, NAMES);
  return name >= 0 && columnOf(names, DETAILS, name) >= 0;
}

function recordFrom(names: readonly string[], values: unknown[], place: string): SpeakerRecord {
  const name = columnOf(names, NAMES);
  return {
    place,
    name: values[name],
    id: values[columnOf(names, IDS, name)],
    roles: [values[columnOf(names, ROLES)], values[columnOf(names, BODIES)]],
    aliases: values[columnOf(names, ALIASES)],
  };
}

function tableRecords(table: Table): SpeakerRecord[] {
  const { names, rows } = table;
  return rows
    .filter((row) => !isRemark(row, columnOf(names, NAMES)))
    .map(({ cells, line }) =>
      recordFrom(names, withSpillRejoined(table, cells, ", "), placeOf(table, line)),
    );
}

function hasName(value: unknown): value is Record<string, unknown> {
  return (
    isObject(value) &&
    cellText(Object.values(value)[columnOf(Object.keys(value), NAMES)]) !== "" &&
    !Object.keys(value).some((key) => /\d/.test(key) && isLabel(key))
  );
}

/** Finds the list inside whatever wraps it. It may also be an object with ids or names for keys. */
function entriesIn(value: unknown, depth = 0): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isObject(value) || depth > DEEPEST_WRAPPING) return [];
  const pairs = Object.entries(value);
  const list = pairs.find(
    ([key, inner]) =>
      /speaker|people|participants/i.test(key) &&
      !isLabel(key) &&
      typeof inner === "object" &&
      !hasName(inner),
  );
  if (list) return entriesIn(list[1], depth + 1);
  if (hasName(value)) return [value];
  return pairs.flatMap(([key, inner]) => {
    if (typeof inner === "string") return [`${key}: ${inner}`];
    if (inner === null || (isObject(inner) && Object.keys(inner).length === 0)) return [key];
    if (hasName(inner)) return [{ id: key, ...inner }];
    const isDescription = isObject(inner) && areHeadings(["name", ...Object.keys(inner)]);
    return isDescription ? [{ name: key, ...inner }] : entriesIn(inner, depth + 1);
  });
}

function jsonRecord(entry: unknown, at: number): SpeakerRecord {
  const place = `entry ${at + 1}`;
  if (typeof entry === "string") return typedRecord(entry, place);
  const fields = isObject(entry) ? entry : {};
  return recordFrom(Object.keys(fields), Object.values(fields), place);
}

async function yamlValue(text: string): Promise<unknown> {
  const { parseDocument } = await import("yaml");
  const document = parseDocument(text, { schema: "failsafe" });
  const line = document.errors[0]?.linePos?.[0].line;
  if (line !== undefined) {
    throw new InputError(`The YAML cannot be read at line ${line}. Check its indentation.`);
  }
  return document.toJS();
}

function untabledRecords(text: string): SpeakerRecord[] {
  const header = findHeader(
    text,
    (names) => names.length > 1 && names.every((name) => columnOf([name], DETAILS) === 0),
  );
  if (header) {
    throw new InputError(`The headings on line ${header.line} have no "name". Add that column.`);
  }
  return typedRecords(text);
}

export async function speakerRecords(
  fileName: string,
  bytes: Uint8Array,
): Promise<SpeakerRecord[]> {
  if (/\.ya?ml$/i.test(fileName)) {
    return entriesIn(await yamlValue(decodeText(bytes))).map(jsonRecord);
  }
  const list = await readList(fileName, bytes, areHeadings);
  if (!list) {
    return /\.(?:xls[xmb]?|ods|numbers)$/i.test(fileName) ? [] : untabledRecords(decodeText(bytes));
  }
  if ("tables" in list) return list.tables.flatMap(tableRecords);
  return list.json.flatMap((value) => entriesIn(value)).map(jsonRecord);
}
