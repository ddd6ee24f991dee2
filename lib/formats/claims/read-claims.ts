import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";
import { citedIds } from "./cited-ids";
import type { ClaimRecord } from "./fields";
import { jsonParts, jsonRecords } from "./json-records";
import { findHeader, tableRecords } from "./table-records";

export interface Claim {
  claimId: string;
  text: string;
  sourceIds: string[];
}

const JSON_FILE = /\.(?:json[5cl]?|ndjson)$/i;
const WORKBOOK = /\.(?:xls[xmb]?|ods|numbers)$/i;

function recordsIn(fileName: string, text: string): ClaimRecord[] {
  if (text.trim() === "") return [];
  const parts = jsonParts(text);
  const header = findHeader(text);
  // JSON on one line can pass for headings, and a table's cell can hold JSON: the earlier wins.
  if (header && header.line < (parts[0]?.line ?? Infinity)) return tableRecords(text, header);
  if (parts.length > 0) return jsonRecords(parts);
  if (JSON_FILE.test(fileName)) return jsonRecords([{ text, line: 1 }]);
  throw new InputError(
    'No list of claims was found. Give JSON, or a table with the headings "claim_id", "text" and "source_id".',
  );
}

function textOf(value: unknown): string {
  const isText = typeof value === "string" || typeof value === "number";
  return isText ? String(value).replace(/\s+/g, " ").trim() : "";
}

function toClaims(records: ClaimRecord[]): Claim[] {
  const hasIds = records.some(({ id }) => textOf(id) !== "");
  const placeOfId = new Map<string, string>();
  return records.map(({ place, id, text, sources }, at) => {
    const claimId = hasIds ? textOf(id) : `C${at + 1}`;
    if (claimId === "") {
      throw new InputError(`The claim at ${place} has no claim_id. Give it one of its own.`);
    }
    if (textOf(text) === "") {
      throw new InputError(
        `Claim "${claimId}" (${place}) has no text. Add its wording, or remove it.`,
      );
    }
    const earlier = placeOfId.get(claimId.toLowerCase());
    if (earlier !== undefined) {
      throw new InputError(
        `The id "${claimId}" is a duplicate: it is at ${earlier} and at ${place}. Give each claim its own id.`,
      );
    }
    placeOfId.set(claimId.toLowerCase(), place);
    return { claimId, text: textOf(text), sourceIds: citedIds(sources) };
  });
}

/** Reads by content. The name only helps to say what is wrong. A list with no ids is numbered. */
export function readClaims(fileName: string, bytes: Uint8Array): Claim[] {
  if (WORKBOOK.test(fileName)) {
    throw new InputError(
      "A workbook cannot be read. Save the sheet of claims as CSV and use that.",
    );
  }
  const records = recordsIn(fileName, decodeText(bytes).replace(/\r\n?/g, "\n"));
  if (records.length === 0) {
    throw new InputError(
      "The file holds no claims, so there is nothing to check. Each claim needs a claim_id, a text and a source_id.",
    );
  }
  return toClaims(records);
}
