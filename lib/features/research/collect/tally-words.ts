// The browser imports this file too.
import { plural } from "@/lib/text/plural";
import type { CollectTally } from "./collect-log";

/** "3 new sources, 1 unchanged, 2 failed". */
export function collectedInWords(tally: CollectTally): string {
  const { searches, added, newVersion, unchanged, skipped, failed } = tally;
  const parts = [
    searches > 0 && plural(searches, "search", "searches"),
    added > 0 && plural(added, "new source"),
    newVersion > 0 && plural(newVersion, "new version"),
    unchanged > 0 && `${unchanged} unchanged`,
    skipped > 0 && `${skipped} left out`,
    failed > 0 && `${failed} failed`,
  ];
  return parts.filter((part) => part !== false).join(", ") || "Nothing fetched";
}
