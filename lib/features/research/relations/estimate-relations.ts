import { z } from "zod";
import { describeModel } from "@/lib/features/models/current-model";
import { projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { partsIn } from "@/lib/pipelines/drafting/parts";
import { estimateCalls, type Estimate } from "@/lib/pipelines/relations/estimate";
import { specSchema } from "@/lib/pipelines/relations/spec-schema";
import { ownPages } from "../collect/collected-pages";
import { mostFetched, pageChoice, type PageChoice } from "../collect/page-choice";
import { smallFile } from "@/lib/features/runs/read-small-file";
import { candidatesIn } from "./start-relations";

export interface RelationsEstimate {
  /** A crawl or a search may find fewer. */
  mostPages: number;
  /** Null with no model. */
  estimate: Estimate | null;
}

async function partsOfOwnPages(
  { db, projectId }: ProjectContext,
  choice: PageChoice,
): Promise<number[]> {
  const versions = await ownPages(db, projectId, choice.sources);
  const readings = await db.reading.findMany({
    where: { projectId },
    select: { id: true, words: true },
  });
  const wordsIn = new Map(readings.map(({ id, words }) => [id, words]));
  const bySource = new Map(versions.map(({ sourceId, readingId }) => [sourceId, readingId]));
  return [...bySource.values()].map((readingId) => partsIn(wordsIn.get(readingId) ?? 0));
}

/** It reads the file of candidates too, so that a fault in it shows before the start. */
export const estimateRelations = projectUseCase({
  permission: "startRun",
  input: z.object({
    votes: specSchema.shape.votes.catch(specSchema.shape.votes.parse(undefined)),
    resolveReferents: z.boolean(),
    pages: pageChoice,
    candidates: smallFile.optional(),
  }),
  async run(context, { pages, candidates: file, ...rules }): Promise<RelationsEstimate> {
    const own = await partsOfOwnPages(context, pages);
    const workload = {
      pages: own.reduce((sum, parts) => sum + parts, mostFetched(pages)),
      candidates: file && (await candidatesIn(file)).length,
      searchSteps: pages.search ? pages.search.maxSearches + pages.search.maxReads : 0,
    };
    const model = await describeModel(context.db);
    return {
      mostPages: own.length + mostFetched(pages),
      estimate: model && estimateCalls(rules, workload, model.maxCalls),
    };
  },
});
