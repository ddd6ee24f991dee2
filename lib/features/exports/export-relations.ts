import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { readRelations, type Standing } from "@/lib/features/research/relations/read-relations";
import { findRun } from "@/lib/features/runs/run";
import { loadDocument } from "@/lib/features/sources/readings";
import { CAVEAT } from "@/lib/pipelines/relations/candidate";
import { mergeRelationships } from "@/lib/pipelines/relations/merge";
import type { PageInput } from "@/lib/pipelines/relations/page";
import type { Pair } from "@/lib/pipelines/relations/spec";
import { relationsJson, type Settled } from "@/lib/pipelines/relations/to-json";
import type { Download } from "@/lib/platform/download";
import { asJson } from "@/lib/formats/file-text";
import { tableFormat, writeTable, type Column } from "./table";

/** One piece of evidence, under its relationship's names. */
interface Row extends Pair {
  relation: string;
  evidence: Standing;
}

function column(
  name: string,
  width: number,
  read: (evidence: Standing) => string | null | undefined,
): Column<Row> {
  return { name, width, read: ({ evidence }) => read(evidence) ?? "" };
}

/** Once a person has decided, the run's own reason no longer explains the status. */
function reasonOf({ reason, status, finding }: Standing): { code: string; message: string } | null {
  if (!finding?.decision) return reason;
  if (status === "accepted") return null;
  return { code: "rejected-by-person", message: finding.decision.note || "A person rejected it." };
}

const COLUMNS: Column<Row>[] = [
  { name: "subject", width: 26, read: ({ subject }) => subject },
  { name: "relationship", width: 16, read: ({ relation }) => relation },
  { name: "object", width: 22, read: ({ object }) => object },
  column("status", 10, ({ status }) => status),
  column("confidence", 11, ({ confidence }) => confidence?.toFixed(2)),
  column("quote", 60, ({ quote }) => quote?.text),
  column("supporting_sentence", 40, ({ referent }) =>
    referent?.confirms ? referent.sentence?.text : "",
  ),
  column("url", 40, ({ finding }) => finding?.body.address),
  column("retrieved_at", 26, ({ finding }) => finding?.body.time),
  column("source_id", 18, ({ pageId }) => pageId),
  column("evidence_type", 14, ({ evidenceType }) => evidenceType),
  column("reason_code", 18, (evidence) => reasonOf(evidence)?.code),
  column("reason", 50, (evidence) => reasonOf(evidence)?.message),
  column("decided_by", 18, ({ finding }) => finding?.decision?.by),
  column("decided_at", 26, ({ finding }) => finding?.decision?.at),
  column("note", 70, ({ quote }) => quote && CAVEAT),
];

async function pagesOf(candidates: Standing[]): Promise<PageInput[]> {
  const pages = new Map<string, PageInput>();
  for (const { pageId, finding } of candidates) {
    if (pageId === null || finding === null || pages.has(pageId)) continue;
    const { address: url, time: retrievedAt } = finding.body;
    const document = await loadDocument(finding.source.readingId);
    pages.set(pageId, { id: pageId, url, retrievedAt, document });
  }
  return [...pages.values()];
}

function toSettled({ finding, ...candidate }: Standing): Settled {
  const verdict = candidate.status === "accepted" ? "accepted" : "rejected";
  return { ...candidate, decision: finding?.decision && { ...finding.decision, verdict } };
}

/** A table has a row for each quote. JSON always holds everything, as the command's does. */
export const exportRelations = projectUseCase({
  permission: "export",
  input: z.object({ runId: id, format: tableFormat, only: z.literal("accepted").optional() }),
  async run({ db, projectId }, { runId, format, only }): Promise<Download> {
    const { run, candidates } = await readRelations(db, projectId, runId);
    const { number, modelName: model } = await findRun(db, projectId, runId);
    const name = `relationships-${number}`;
    if (format === "json") {
      const pages = await pagesOf(candidates);
      const report = { ...run, model, pages, candidates: candidates.map(toSettled) };
      return { fileName: `${name}.json`, content: asJson(relationsJson(report)) };
    }
    const wanted = candidates.filter(({ status }) => !only || status === only);
    const rows = mergeRelationships(wanted).flatMap(({ subject, object, evidence }) =>
      evidence.map((each) => ({ subject, object, relation: run.spec.relation, evidence: each })),
    );
    return writeTable(only ? `${name}-${only}` : name, format, COLUMNS, rows);
  },
});
