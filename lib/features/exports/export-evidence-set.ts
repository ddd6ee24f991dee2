import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { isInSet, type EvidenceFinding } from "@/lib/features/research/evidence/evidence-finding";
import {
  viewEvidenceSet,
  type EvidenceSetView,
} from "@/lib/features/research/evidence/get-evidence-set";
import { findRun } from "@/lib/features/runs/run";
import { loadDocument } from "@/lib/features/sources/readings";
import { evidenceJson } from "@/lib/pipelines/evidence/to-json";
import type { Download } from "@/lib/platform/download";
import { asJson } from "@/lib/formats/file-text";
import { REVIEW_COLUMNS, reviewJson } from "./finding-review";
import { tableFormat, writeTable, type Column } from "./table";

function columnsFor(claim: string): Column<EvidenceFinding>[] {
  return [
    { name: "quote_id", width: 10, read: ({ label }) => label },
    { name: "quote_text", width: 70, read: ({ body }) => body.quote.text },
    { name: "doc_id", width: 14, read: ({ source }) => source.label },
    { name: "location", width: 28, read: ({ body }) => body.quote.location },
    { name: "relevance_score", width: 16, read: ({ body }) => String(body.quote.relevance) },
    { name: "support_strength", width: 20, read: ({ body }) => body.quote.strength ?? "" },
    ...REVIEW_COLUMNS,
    { name: "claim", width: 50, read: () => claim },
  ];
}

async function setJson({ set, findings, isChanged }: EvidenceSetView): Promise<object> {
  const readingIds = new Map(findings.map(({ source }) => [source.label, source.readingId]));
  const sources = [];
  for (const [sourceId, readingId] of readingIds) {
    sources.push({ sourceId, document: await loadDocument(readingId) });
  }
  const quotes = findings.map((finding) => ({ quote_id: finding.label, ...reviewJson(finding) }));
  return { ...evidenceJson(set, sources), review: { changed_since_assessment: isChanged, quotes } };
}

/** The set as people have left it. The JSON is in the method's shape. */
export const exportEvidenceSet = projectUseCase({
  permission: "export",
  input: z.object({ runId: id, format: tableFormat }),
  async run({ db, projectId }, { runId, format }): Promise<Download> {
    const view = await viewEvidenceSet(db, projectId, runId);
    const name = `evidence-set-${(await findRun(db, projectId, runId)).number}`;
    if (format === "json")
      return { fileName: `${name}.json`, content: asJson(await setJson(view)) };
    return writeTable(name, format, columnsFor(view.set.claim), view.findings.filter(isInSet));
  },
});
