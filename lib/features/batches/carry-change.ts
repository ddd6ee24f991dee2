import { diff3Merge } from "node-diff3";

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

/** Merges line for line where both sides kept the number of lines, as neighbouring repairs do. */
function mergeInPlace({ a, o, b }: Record<"a" | "o" | "b", string[]>): string[] | null {
  if (a.length !== o.length || b.length !== o.length) return null;
  const isContested = o.some((line, at) => a[at] !== line && b[at] !== line && a[at] !== b[at]);
  if (isContested) return null;
  return o.map((line, at) => (a[at] === line ? b[at] : a[at]) ?? line);
}

/**
 * Makes the change from one text to another in a third, which has moved on since.
 * Null when both changed the same lines, because then someone must choose.
 */
export function carryChange(change: { from: string; to: string }, onto: string): string | null {
  if (onto === change.from) return change.to;
  const regions = diff3Merge(linesOf(onto), linesOf(change.from), linesOf(change.to));
  const merged = regions.map(({ ok, conflict }) => (conflict ? mergeInPlace(conflict) : ok));
  return merged.includes(null) ? null : merged.flat().join("");
}
