import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import { loadDocument } from "@/lib/features/sources/readings";
import { sourceKey } from "@/lib/formats/source-id";
import type { Flag } from "@/lib/pipelines/classification/suggest/flag";
import type { Claim } from "@/lib/platform/generated/client";
import { citationsOf } from "../claim";
import { viewClaim } from "../views/claim-view";

/** `named` are the sources that an outside model says it quotes. */
export type FlagDescriber = (claim: Claim, named?: string[]) => Promise<Flag>;

/** The model gets the evidence that the workbench shows, and nobody's label or verdict. */
export function flagDescriber(context: ProjectContext): FlagDescriber {
  const { db, projectId } = context;
  // Neighbouring claims mostly share their sources, and a whole library's indexes would not fit.
  let lastIndexes = new Map<string, SourceIndex>();

  async function sourcesNamed(labels: string[]): Promise<Flag["sources"]> {
    const keys = new Set(labels.map(sourceKey));
    const indexes = new Map<string, SourceIndex>();
    const sources: Flag["sources"] = [];
    for (const { key, label, readingId } of await admittedSources(db, projectId)) {
      if (!keys.has(key)) continue;
      const index = lastIndexes.get(readingId) ?? indexSource(await loadDocument(readingId));
      indexes.set(readingId, index);
      sources.push({ id: label, index });
    }
    lastIndexes = indexes;
    return sources;
  }

  return async (stored, named = []) => {
    const { claim, chapter, place, concerns, ...view } = await viewClaim(context, stored.id);
    const passages = view.passages.map(({ source, text }) => ({ sourceId: source.label, text }));
    const labels = [...citationsOf(stored), ...passages.map(({ sourceId }) => sourceId), ...named];
    return {
      claim: claim.text,
      paragraph: place && place.before + place.readsNow + place.after,
      objectives: claim.objective ? [claim.objective] : chapter.objectives.map(({ text }) => text),
      citation: claim.citation,
      concerns: concerns.map(({ message }) => message),
      passages,
      sources: await sourcesNamed(labels),
    };
  };
}
