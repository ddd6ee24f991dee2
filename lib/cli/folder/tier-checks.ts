import { tierWarning } from "@/lib/checks/tiers";
import { sourceKey } from "@/lib/formats/source-id";
import type { Tier } from "@/lib/formats/tiers/read-tiers";
import type { Check, Message } from "./report";

const advice = (code: string, message: string): Message => ({
  level: "advice",
  code,
  message,
  line: null,
});

/** The share of weak tiers is taken among the sources that are in the folder. */
export function tierChecks(tiers: Tier[], admittedKeys: Set<string>): Check[] {
  const tierOfKey = new Map(tiers.map(({ sourceId, tier }) => [sourceKey(sourceId), tier]));
  const warning = tierWarning([...admittedKeys].map((key) => tierOfKey.get(key) ?? null));
  const messages = tiers
    .filter(({ sourceId }) => !admittedKeys.has(sourceKey(sourceId)))
    .map(({ sourceId }) =>
      advice("tier-without-source", `"${sourceId}" has a tier, but no source here has that id.`),
    );
  if (warning) messages.unshift(advice("weak-tiers", warning));
  const listed = tiers.map(({ sourceId, tier, rationale }) => ({
    source_id: sourceId,
    tier,
    rationale,
  }));
  return [{ about: "file", name: "tiers", messages, detail: { tiers: listed } }];
}
