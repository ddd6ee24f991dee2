import type { ActiveRun, RunHandler } from "@/lib/features/runs/active-run";
import type { AdmittedSource } from "@/lib/features/sources/admitted-sources";
import { loadDocument, storedJson } from "@/lib/features/sources/readings";
import type { EvidenceSet } from "@/lib/pipelines/evidence/evidence-set";
import { gatherEvidence } from "@/lib/pipelines/evidence/gather-evidence";
import { withDocuments } from "@/lib/pipelines/evidence/request";
import { found } from "@/lib/platform/refusal";
import { runOnDocumentsInWorker } from "@/lib/platform/workers/run-in-worker";
import { capitalised } from "@/lib/text/capitalised";
import { plural } from "@/lib/text/plural";
import { storeFindings, type NewFinding } from "../findings/store-findings";
import { bodiesOf, type EvidenceBody } from "./evidence-finding";
import { describeSources, sourcesToSearch } from "./searched-sources";
import type { EvidenceInput } from "./start-evidence-set";

async function buildSet(run: ActiveRun, sources: AdmittedSource[]): Promise<EvidenceSet> {
  const { claim, constraints, output } = run.input as EvidenceInput;
  const request = { claim, constraints, sources: await describeSources(run, sources) };
  const running = { lane: "job", cancel: run.signal } as const;
  const readings = { ids: sources.map(({ readingId }) => readingId), loadJson: storedJson };
  if (output) return runOnDocumentsInWorker(running, readings, "verifyEvidence", request, output);

  const retrieval = await runOnDocumentsInWorker(running, readings, "retrieveEvidence", request);
  const documents = await Promise.all(readings.ids.map(loadDocument));
  return gatherEvidence(withDocuments(request, documents), run.model, retrieval);
}

function findingsIn(set: EvidenceSet, sources: AdmittedSource[]): NewFinding<EvidenceBody>[] {
  return bodiesOf(set).map((body) => {
    const { quote, leftOut } = body;
    const source = sources.find(({ label }) => label === quote.sourceId);
    const { id: sourceId, readingId } = found(source, "source");
    return {
      label: quote.id,
      title: quote.text,
      caption: [quote.id, quote.sourceId, leftOut?.as].filter(Boolean).join(" · "),
      sourceId,
      readingId,
      isProposed: leftOut === null,
      needsReview: set.reviewReasons.length > 0 && leftOut?.as !== "duplicate",
      body,
    };
  });
}

function summaryOf({ entries, coverage }: EvidenceSet): string {
  const quotes = entries.flatMap((entry) => entry.quotes);
  if (quotes.length === 0) return "Insufficient: no passage is relevant enough.";
  const sources = new Set(quotes.map(({ sourceId }) => sourceId)).size;
  return `${capitalised(coverage.verdict)}: ${plural(quotes.length, "quote")} from ${plural(sources, "source")}.`;
}

export const runEvidenceSet: RunHandler = async (run) => {
  run.report({ step: "Searching the sources", done: 0, total: 0 });
  const sources = await sourcesToSearch(run, run.input as EvidenceInput);
  const set = await buildSet(run, sources);
  await run.finish(async (write) => {
    await storeFindings(write, run.id, "evidence", findingsIn(set, sources));
    return { summary: summaryOf(set), result: set };
  });
};
