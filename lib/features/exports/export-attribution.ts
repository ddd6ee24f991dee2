import { z } from "zod";
import { indexSource } from "@/lib/checks/quote/source-index";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import {
  reasonsToReview,
  type AttributionBody,
  type AttributionFinding,
  type AttributionRun,
  type CheckedClaim,
} from "@/lib/features/research/attribution/attribution-finding";
import { attributionRun } from "@/lib/features/research/attribution/get-attribution";
import { findingsOf, type Finding } from "@/lib/features/research/findings/finding";
import { findRun } from "@/lib/features/runs/run";
import { loadDocument } from "@/lib/features/sources/readings";
import {
  claimJson,
  rejectionJson,
  summaryOf,
  attributionEvidence,
} from "@/lib/pipelines/attribution/output";
import { wordsAt, type Source } from "@/lib/pipelines/attribution/source";
import type { Download } from "@/lib/platform/download";
import { codePointSpans } from "@/lib/text/code-points";
import { asJson } from "@/lib/formats/file-text";
import { REVIEW_COLUMNS, reviewJson } from "./finding-review";
import { tableFormat, writeTable, type Column } from "./table";

function columnsFor(text: Pick<Source, "index">): Column<Finding<CheckedClaim>>[] {
  return [
    { name: "claim_id", width: 12, read: ({ label }) => label },
    { name: "claim_text", width: 60, read: ({ body }) => body.claim.text },
    { name: "quotation_type", width: 16, read: ({ body }) => body.claim.type },
    { name: "original_wording", width: 50, read: ({ body }) => body.claim.originalWording ?? "" },
    { name: "speaker", width: 22, read: ({ body }) => body.claim.speaker ?? "" },
    { name: "speaker_role", width: 22, read: ({ body }) => body.claim.role ?? "" },
    { name: "source_id", width: 14, read: ({ source }) => source.label },
    { name: "source_location", width: 24, read: ({ body }) => body.claim.location },
    { name: "context_window", width: 60, read: ({ body }) => wordsAt(text, [body.claim.context]) },
    { name: "attribution_confidence", width: 22, read: ({ body }) => body.claim.confidence },
    {
      name: "attribution_evidence",
      width: 30,
      read: ({ body }) => attributionEvidence(text, body.claim),
    },
    { name: "worded_by", width: 12, read: ({ body }) => body.claim.wordedBy },
    { name: "record_check", width: 14, read: ({ body }) => body.check?.status ?? "" },
    { name: "review_reasons", width: 50, read: ({ body }) => reasonsToReview(body).join(" ") },
    ...REVIEW_COLUMNS,
  ];
}

function isStandingClaim(finding: AttributionFinding): finding is Finding<CheckedClaim> {
  return "claim" in finding.body && finding.status !== "dropped";
}

async function runJson(run: AttributionRun, findings: AttributionFinding[]): Promise<object> {
  const { source, record, method, setting, notices } = run;
  const document = await loadDocument(source.readingId);
  const text = { index: indexSource(document) };
  const toCodePoints = codePointSpans(document.text);
  const standing = findings.filter(isStandingClaim);
  const rejected = findings.flatMap(({ body }) => ("rejection" in body ? body.rejection : []));
  const claims = standing.map(({ body }) => body.claim);
  return {
    claims: standing.map((finding) => ({
      ...claimJson(text, finding.body.claim, toCodePoints),
      record_check: finding.body.check?.status ?? null,
      ...reviewJson(finding),
    })),
    rejected: rejected.map((rejection) => rejectionJson(rejection, toCodePoints)),
    source_id: source.label,
    record_id: record?.label ?? null,
    method,
    publication: setting.publication,
    risk: setting.risk,
    notices,
    summary: {
      ...summaryOf({ method, notices, claims, rejected }),
      review: standing.filter(({ status }) => status === "waiting").length,
    },
  };
}

/** With people's corrections, and without the claims that they dropped. */
export const exportAttribution = projectUseCase({
  permission: "export",
  input: z.object({ runId: id, format: tableFormat }),
  async run({ db, projectId }, { runId, format }): Promise<Download> {
    const run = await attributionRun(db, projectId, runId);
    const findings = await findingsOf<AttributionBody>(db, { runId });
    const name = `attribution-${(await findRun(db, projectId, runId)).number}`;
    if (format === "json") {
      return { fileName: `${name}.json`, content: asJson(await runJson(run, findings)) };
    }
    const index = indexSource(await loadDocument(run.source.readingId));
    return writeTable(name, format, columnsFor({ index }), findings.filter(isStandingClaim));
  },
});
