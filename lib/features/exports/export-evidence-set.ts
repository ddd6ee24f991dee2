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

/** A table of the set alone would show a claim that a source contradicts as cleanly supported. */
function roleOf(finding: EvidenceFinding): "evidence" | "contradiction" | null {
  if (isInSet(finding)) return "evidence";
  return finding.body.leftOut?.as === "contradiction" ? "contradiction" : null;
}

function columnsFor({ claim, coverage }: EvidenceSetView["set"]): Column<EvidenceFinding>[] {
  return [
    { name: "quote_id", width: 10, read: ({ label }) => label },
    { name: "role", width: 14, read: (finding) => roleOf(finding) ?? "" },
    { name: "quote_text", width: 70, read: ({ body }) => body.quote.text },
    { name: "doc_id", width: 14, read: ({ source }) => source.label },
    { name: "location", width: 28, read: ({ body }) => body.quote.location },
    { name: "relevance_score", width: 16, read: ({ body }) => String(body.quote.relevance) },
    { name: "support_strength", width: 20, read: ({ body }) => body.quote.strength ?? "" },
    {
      name: "warnings",
      width: 40,
      read: ({ body }) => body.quote.warnings.map(({ message }) => message).join(" "),
    },
    ...REVIEW_COLUMNS,
    { name: "claim", width: 50, read: () => claim },
    { name: "sufficiency_verdict", width: 20, read: () => coverage.verdict },
    { name: "missing_aspects", width: 40, read: () => coverage.missing.join("; ") },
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
    return writeTable(name, format, columnsFor(view.set), view.findings.filter(roleOf));
  },
});
