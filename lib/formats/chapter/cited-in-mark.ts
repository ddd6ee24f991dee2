import { squeezeSpaces } from "@/lib/text/words";
import type { Setting, SourceIds } from "./source-ids";

const LEAD_IN =
  /^(?:(?:see|also|cf\.?|e\.g\.|compare|per|from|in|and|adapted|quoted|based on)\s+|(?:sources?|cite|refs?)\s*:\s*)+/i;
const LOCATOR =
  /(?:\s+(?:(?:pp?|pg|paras?|secs?|chs?|chap|figs?)\b\.?|(?:pages?|paragraphs?|sections?|chapters?|tables?|figures?|slides?|lines?|at)\s|pp?\d|[§¶"“'‘(\d>])|\s*[:#]).*$/i;
const BETWEEN_IDS = /[,，、]|\s(?:and|&|to)\s|(?<=\d)\s?[–—/]\s?(?=\p{L})/u;
/** Pandoc's "@key", which is a citation whatever the key looks like. */
const KEY = /^-?@([\p{L}\p{N}_](?:[\p{L}\p{N}_:.‐‑–-]*[\p{L}\p{N}_])?)/u;

function idOf(item: string, ids: SourceIds, setting: Setting): string | null {
  const written = item.trim();
  const words = written.replace(LEAD_IN, "");
  const key = KEY.exec(words)?.[1];
  if (key !== undefined) return setting === "brackets" || ids.isId(key, setting) ? key : null;
  const bare = words.replace(LOCATOR, "");
  const readings = [written, words, bare, bare.replace(/^sources? /i, "")];
  return readings.find((reading) => ids.isId(reading, setting)) ?? null;
}

/** One part of a mark: an id, then further ids or the place in the source. */
function idsInPart(part: string, ids: SourceIds, setting: Setting): string[] {
  const items = part.replace(/^\s*(?:see,? )?e\.g\.,/i, "").split(BETWEEN_IDS);
  // An id may hold a comma of its own, as "Okafor, 2021" does.
  const whole = items.length > 1 ? idOf(items.slice(0, 2).join(","), ids, setting) : null;
  const hasComma = whole?.includes(",") ?? false;
  const found = items.slice(hasComma ? 2 : 0).map((item, at) => {
    const isPageNumber = (hasComma || at > 0) && /^\s*(?:pp?\.|pages?\s)/i.test(item);
    return isPageNumber ? null : idOf(item, ids, setting);
  });
  if (hasComma) found.unshift(whole);
  return found[0] === null ? [] : found.filter((id) => id !== null);
}

/** The sources that the words between two brackets cite. None, if they are no citation. */
export function citedInMark(inside: string, ids: SourceIds, setting: Setting): string[] {
  // A mark that is set as a superscript is read with raised digits and a raised minus.
  const parts = squeezeSpaces(inside).normalize("NFKC").replaceAll("−", "-").split(";");
  const found = parts.map((part) => idsInPart(part, ids, setting));
  return found[0]?.length ? found.flat() : [];
}
