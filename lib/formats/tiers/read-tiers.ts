import { areClaimHeadings } from "@/lib/formats/claims/fields";
import { keysIn } from "@/lib/formats/lists/json";
import { readList } from "@/lib/formats/lists/read-list";
import { cellText } from "@/lib/formats/lists/table";
import { sourceKey } from "@/lib/formats/source-id";
import { InputError } from "@/lib/text/input-error";
import { areTierHeadings, tierRecords, type TierRecord } from "./tier-records";

export interface Tier {
  sourceId: string;
  tier: 1 | 2 | 3 | 4;
  rationale: string;
}

const TIERS = [1, 2, 3, 4] as const;
/** "2", "2.0", "Tier 2", "T2" or "2 (expert)", but neither "2.5" nor "2-3". */
const WRITTEN_TIER = /^(?:tier|t)?[ _-]?0?([1-4])(?:[.,]0+)?(?:e\+0+)?(?:$|[ :.(–—-]+\p{L}\D*$)/iu;
const LIST_FILE = /\.(?:json[5cl]?|ndjson|csv|tsv|xls[xmb]?|ods|numbers)$/i;
const NAMED_FOR_TIERS = /(?:^|[^a-z]|source)tier(?:s|list)?(?![a-z])/i;

function toTier({ place, sourceId, tier, rationale }: TierRecord): Tier {
  const id = cellText(sourceId);
  if (id === "") throw new InputError(`The tier at ${place} names no source. Give it a source_id.`);
  const written = cellText(tier);
  const number = TIERS[Number(WRITTEN_TIER.exec(written.normalize("NFKC"))?.[1]) - 1];
  if (number === undefined) {
    const fault = written === "" ? "no tier" : `the tier "${written}"`;
    throw new InputError(`Source "${id}" (${place}) has ${fault}. Write 1, 2, 3 or 4.`);
  }
  return { sourceId: id, tier: number, rationale: cellText(rationale) };
}

/** Reads by content. A source may be listed twice only with the same tier. */
export async function readTiers(fileName: string, bytes: Uint8Array): Promise<Tier[]> {
  const list = await readList(fileName, bytes, areTierHeadings);
  const records = list ? tierRecords(list) : [];
  if (records.length === 0) {
    throw new InputError(
      'No source tiers were found. Give JSON, or a table with the headings "source_id", "tier" and "rationale".',
    );
  }
  const bySource = new Map<string, { tier: Tier; place: string }>();
  for (const record of records) {
    const tier = toTier(record);
    const key = sourceKey(tier.sourceId);
    const earlier = bySource.get(key);
    if (earlier && earlier.tier.tier !== tier.tier) {
      throw new InputError(
        `Source "${tier.sourceId}" has tier ${earlier.tier.tier} at ${earlier.place} and tier ${tier.tier} at ${record.place}. Keep one of them.`,
      );
    }
    if (!earlier) bySource.set(key, { tier, place: record.place });
  }
  return [...bySource.values()].map(({ tier }) => tier);
}

/** Claims may note their source's tier, and a price list has tiers but no sources. */
function listsSourceTiers(names: readonly string[]): boolean {
  const namesSources = names.some((name) => /source|src|rationale/i.test(name));
  return namesSources && areTierHeadings(names) && !areClaimHeadings(names);
}

/** By its name or its headings alone, so that `readTiers` gets to report a slip in the list. */
export async function isTierList(fileName: string, bytes: Uint8Array): Promise<boolean> {
  if (!LIST_FILE.test(fileName)) return false;
  if (NAMED_FOR_TIERS.test(fileName) && !/claim/i.test(fileName)) return true;
  try {
    const list = await readList(fileName, bytes, listsSourceTiers);
    return list !== null && ("tables" in list || listsSourceTiers(keysIn(list.json)));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
