import { likeliestReadings } from "@/lib/features/chapters/assess-in-worker";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import { admittedSources, type AdmittedSource } from "@/lib/features/sources/admitted-sources";
import { metadataOf } from "@/lib/features/sources/metadata";
import { sourceKey } from "@/lib/formats/source-id";
import type { RequestWithoutText } from "@/lib/pipelines/evidence/request";
import { found } from "@/lib/platform/refusal";
import { itemAt } from "@/lib/text/item-at";
import type { EvidenceInput } from "./start-evidence-set";

/** More than the default number of candidates, so that each of those could have a source of its own. */
const MOST_SOURCES = 40;

/** Every admitted source or, of very many, those that match best and any that an output names. */
export async function sourcesToSearch(
  { db, projectId }: ProjectContext,
  { claim, output }: EvidenceInput,
): Promise<AdmittedSource[]> {
  const admitted = await admittedSources(db, projectId);
  if (admitted.length <= MOST_SOURCES) return admitted;

  const readingIds = admitted.map(({ readingId }) => readingId);
  const places = await likeliestReadings(readingIds, claim, MOST_SOURCES);
  const named = new Set(output?.evidence_set.map(({ doc_id: label }) => sourceKey(label)));
  const chosen = new Set([
    ...places.map((place) => itemAt(admitted, place)),
    ...admitted.filter(({ key }) => named.has(key)),
  ]);
  // That hardly any source matches is an answer, and not a shortage of sources.
  return [...(chosen.size >= 2 ? chosen : new Set([...chosen, ...admitted.slice(0, 2)]))];
}

/** With the tier and the details that people have given each. */
export async function describeSources(
  { db }: ProjectContext,
  sources: AdmittedSource[],
): Promise<RequestWithoutText["sources"]> {
  const rows = await db.source.findMany({
    where: { id: { in: sources.map(({ id }) => id) } },
    include: { admittedVersion: { select: { metadata: true } } },
  });
  return sources.map(({ id, label }) => {
    const row = found(
      rows.find((each) => each.id === id),
      "source",
    );
    const metadata = metadataOf(found(row.admittedVersion, "admitted source"), row);
    return { sourceId: label, tier: row.tier, metadata };
  });
}
