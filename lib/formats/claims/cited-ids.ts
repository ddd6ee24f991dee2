import { sourceKey } from "@/lib/formats/source-id";

const SEPARATOR = /[,;\n，；、]|\]\s*\[/;
const MEANS_NO_SOURCE = /^(?:none|null|n\/a|no source|[-–—?]*)$/i;

function split(written: string): string[] {
  return written.split(SEPARATOR).map((id) => id.replace(/^[\s["']+|[\s\]"']+$/g, ""));
}

/** An entry of a list may be one id with a comma in it, such as "Okafor, 2021". */
function listEntry(written: string): string[] {
  const ids = split(written);
  return ids.every((id) => /\d/.test(id) || id === "") ? ids : [written.trim()];
}

function idsIn(value: unknown, isInList: boolean): string[] {
  if (typeof value === "string") return isInList ? listEntry(value) : split(value);
  if (typeof value === "number") return [String(value)];
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((entry) => idsIn(entry, true));
  const id = Object.entries(value).find(([key]) => /^(?:source[_ ]?)?id$/i.test(key));
  // An object with no id is kept as written, so that it shows as a gap and is not dropped.
  return id ? idsIn(id[1], true) : [JSON.stringify(value)];
}

/** The ids that a claim cites, each once and as first written. */
export function citedIds(values: readonly unknown[]): string[] {
  const byKey = new Map<string, string>();
  for (const id of values.flatMap((value) => idsIn(value, false))) {
    const key = sourceKey(id);
    if (!MEANS_NO_SOURCE.test(key) && !byKey.has(key)) byKey.set(key, id);
  }
  return [...byKey.values()];
}
