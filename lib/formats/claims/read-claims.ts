import { readList } from "@/lib/formats/lists/read-list";
import { cellText } from "@/lib/formats/lists/table";
import { InputError } from "@/lib/text/input-error";
import { asOneLine } from "@/lib/text/one-line";
import { citedIds } from "./cited-ids";
import { areClaimHeadings, type ClaimRecord } from "./fields";
import { jsonRecords } from "./json-records";
import { tableRecords } from "./table-records";

export interface Claim {
  claimId: string;
  text: string;
  sourceIds: string[];
}

function toClaims(records: ClaimRecord[]): Claim[] {
  const hasIds = records.some(({ id }) => cellText(id) !== "");
  const placeOfId = new Map<string, string>();
  return records.map(({ place, id, text, sources }, at) => {
    const claimId = hasIds ? asOneLine(cellText(id)) : `C${at + 1}`;
    if (claimId === "") {
      throw new InputError(`The claim at ${place} has no claim_id. Give it one of its own.`);
    }
    if (cellText(text) === "") {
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
    return { claimId, text: cellText(text), sourceIds: citedIds(sources).map(asOneLine) };
  });
}

/** Reads by content. The name only helps to say what is wrong. A list with no ids is numbered. */
export async function readClaims(fileName: string, bytes: Uint8Array): Promise<Claim[]> {
  const list = await readList(fileName, bytes, areClaimHeadings);
  if (!list) {
    throw new InputError(
      'No list of claims was found. Give JSON, or a table with the headings "claim_id", "text" and "source_id".',
    );
  }
  const records = "json" in list ? jsonRecords(list.json) : list.tables.flatMap(tableRecords);
  if (records.length === 0) {
    throw new InputError(
      "The file holds no claims, so there is nothing to check. Each claim needs a claim_id, a text and a source_id.",
    );
  }
  return toClaims(records);
}
