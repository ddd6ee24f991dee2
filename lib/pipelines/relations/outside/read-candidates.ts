import { withoutMarkup } from "@/lib/checks/quote/markup";
import { DEEPEST_WRAPPING, isObject } from "@/lib/formats/lists/json";
import { type List, readList } from "@/lib/formats/lists/read-list";
import {
  cellText,
  columnOf,
  isRemark,
  lettersOf,
  placeOf,
  type Table,
} from "@/lib/formats/lists/table";
import { withoutFormulaGuard } from "@/lib/formats/spreadsheet";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";
import { EVIDENCE_TYPES, type Proposal } from "../candidate";
import { type Entry, typedEntries } from "./typed-entries";

export interface OutsideCandidate extends Proposal {
  /** An address, an id, a file's name or a title. Empty if the extractor did not say. */
  page: string;
}

const MOST_CANDIDATES = 5_000;

/** The method has "organization, quote, evidence type" and "subject, relationship, object, quote". */
const FIELDS = {
  subject: ["subject", "organization", "organisation", "company", "customer"],
  relation: ["relationship", "relation", "relationtype", "predicate"],
  object: ["object", "product"],
  quote: ["quote", "quotetext", "verbatimquote", "quotation"],
  evidenceType: ["evidencetype", "type"],
  page: ["url", "pageurl", "sourceurl", "address", "sourceid", "page", "source", "file"],
};

function columnFor(names: readonly string[], field: keyof typeof FIELDS): number {
  return columnOf(names, FIELDS[field]);
}

function namesASide(names: readonly string[]): boolean {
  return columnFor(names, "subject") >= 0 || columnFor(names, "object") >= 0;
}

function areHeadings(names: readonly string[]): boolean {
  // "[subject | relationship | object | quote]" heads a typed list, whose brackets are no text.
  return namesASide(names) && columnFor(names, "quote") >= 0 && !names[0]?.startsWith("[");
}

function tableEntries(table: Table): Entry[] {
  const { names, rows, delimiter } = table;
  const quoteColumn = columnFor(names, "quote");
  return rows
    .filter((row) => !isRemark(row, quoteColumn))
    .map(({ cells, line }) => {
      const place = placeOf(table, line);
      const spilled = cells.slice(names.length).filter((cell) => cell !== "");
      if (spilled.length === 0 || delimiter === null) return { place, names, values: cells };
      if (quoteColumn !== names.length - 1) {
        throw new InputError(
          `The candidate at ${place} has more cells than there are headings. Put its quote in quotation marks.`,
        );
      }
      const quote = [cells[quoteColumn], ...spilled].join(`${delimiter} `);
      return { place, names, values: [...cells.slice(0, quoteColumn), quote] };
    });
}

/** What stands around a list, such as its page's address, holds for each candidate in it. */
function recordsIn(value: unknown, around: object = {}, depth = 0): object[] {
  if (depth > DEEPEST_WRAPPING) return [];
  if (Array.isArray(value)) return value.flatMap((item) => recordsIn(item, around, depth + 1));
  if (!isObject(value)) return [];
  const names = Object.keys(value);
  const record = { ...around, ...value };
  if (columnFor(names, "quote") >= 0) return [record];
  const inner = Object.values(value).flatMap((item) => recordsIn(item, record, depth + 1));
  const lacksOnlyItsQuote = inner.length === 0 && namesASide(names) && depth > 0;
  return lacksOnlyItsQuote ? [record] : inner;
}

function entriesOf(list: List): Entry[] {
  if ("tables" in list) return list.tables.flatMap(tableEntries);
  return list.json
    .flatMap((value) => recordsIn(value))
    .map((record, at) => ({
      place: `entry ${at + 1}`,
      names: Object.keys(record),
      values: Object.values(record),
    }));
}

function toCandidate({ place, names, values }: Entry): OutsideCandidate {
  const read = (field: keyof typeof FIELDS): string =>
    withoutFormulaGuard(cellText(values[columnFor(names, field)]));
  // A chat puts names in bold. A quote's markup is the matcher's to forgive.
  const readName = (field: keyof typeof FIELDS): string => withoutMarkup(read(field)).trim();
  const [subject, object, quote] = [readName("subject"), readName("object"), read("quote")];
  if (subject === "" && object === "") {
    throw new InputError(
      `The candidate at ${place} names nobody. Give it a subject, or remove it.`,
    );
  }
  const type = lettersOf(read("evidenceType"));
  const evidenceType = EVIDENCE_TYPES.find((each) => lettersOf(each) === type) ?? "other";
  return {
    subject,
    relation: readName("relation"),
    object,
    quote,
    evidenceType,
    page: read("page"),
  };
}

/** Reads by content: JSON, a table, a workbook, or a list as a chat writes it. */
export async function readCandidates(
  fileName: string,
  bytes: Uint8Array,
): Promise<OutsideCandidate[]> {
  const list = await readList(fileName, bytes, areHeadings);
  const isText = list === null && !/^PK/.test(String.fromCharCode(...bytes.subarray(0, 2)));
  const typed = isText ? typedEntries(decodeText(bytes), Object.values(FIELDS).flat()) : [];
  const entries = list === null ? typed : entriesOf(list);
  if (!entries.some(({ names }) => columnFor(names, "quote") >= 0)) {
    throw new InputError(
      'No candidates were found. Give JSON or a table with "organization" and "quote", or with "subject", "relationship", "object" and "quote".',
    );
  }
  if (entries.length > MOST_CANDIDATES) {
    throw new InputError(`There are over ${MOST_CANDIDATES} candidates. Divide the file.`);
  }
  return entries.map(toCandidate);
}
