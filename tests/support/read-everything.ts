// Asks for everything that a member can read of a project, so that a test can search it all.
import { database } from "@/lib/platform/database/client";
import type { Download } from "@/lib/platform/download";
import { isRefusal } from "@/lib/platform/refusal";
import { downloads } from "@/lib/server/downloads";
import type { Person } from "./project";
import { bytesOf, unzipped, type Review } from "./review";

const CHAPTER_FILES = { format: "md", file: "claims", fileName: "flags.json", base64: "" };

async function recordsOf(review: Review) {
  const { projectId, batchId } = review;
  const db = database();
  const { id: sourceId, label, admittedVersion } = await review.source();
  const { distillateId, text } = await review.editor();
  const tasks = await db.task.findMany({ where: { projectId } });
  const versions = await db.distillateVersion.findMany({ where: { distillateId } });
  const files = await db.uploadFile.findMany({ where: { upload: { projectId } } });
  const runs = await db.run.findMany({ where: { projectId } });
  return {
    batch: [{ batchId }],
    distillate: [{ distillateId, text }],
    source: [
      {
        sourceId,
        label,
        text: "The workshop opens",
        versionId: admittedVersion?.id,
        readingId: admittedVersion?.readingId,
      },
    ],
    tasks: tasks.map(({ id }) => ({ taskId: id })),
    versions: versions.map(({ number }) => ({ distillateId, version: number })),
    files: files.map(({ id, uploadId }) => ({ uploadFileId: id, uploadId })),
    exports: ["approved", "drafts"].map((what) => ({ batchId, what })),
    receipts: [1, 2].map((number) => ({ scopeId: batchId, number })),
    logs: [{ as: "csv" }, { as: "jsonl" }],
    project: [{}],
    /** Any run of the project's, and an id of another kind in case it has none. */
    runs: [...runs, { id: batchId }].map(({ id }) => ({ runId: id })),
    /** A review has no chapter, so these only show that a quote's task is not given away there. */
    chapter: tasks.map(({ id }) => ({
      ...CHAPTER_FILES,
      taskId: id,
      chapterId: batchId,
      claimId: id,
    })),
  };
}

/** For each way to read, the records to ask it about. */
const ASKED_ABOUT: Record<string, keyof Awaited<ReturnType<typeof recordsOf>>> = {
  getAccount: "project",
  listAccounts: "project",
  getProject: "project",
  listProjects: "project",
  listMembers: "project",
  listInvitations: "project",
  listTokens: "project",
  listMyRechecks: "project",
  listActivity: "project",
  listActivityChoices: "project",
  exportAuditLog: "logs",
  verifyAuditLog: "project",
  getInsights: "project",
  listMyWork: "project",
  getPulse: "project",
  listInbox: "project",
  searchProject: "project",
  getWaysIn: "project",
  getSignOnSettings: "project",
  getFetchSettings: "project",
  getCollectOptions: "project",
  getCollectLog: "runs",
  listSources: "project",
  getSource: "source",
  compareSourceVersions: "source",
  findSourceByLabel: "source",
  previewQuote: "source",
  findInSource: "source",
  readWindow: "source",
  listPages: "source",
  locateOnPages: "source",
  readingFile: "source",
  sourceFile: "source",
  listBatches: "project",
  listOpenBatches: "project",
  listWaitingBatches: "project",
  getBatch: "batch",
  getBatchQueue: "batch",
  exportBatch: "exports",
  exportReceipt: "receipts",
  exportReceiptReport: "receipts",
  getDistillate: "distillate",
  getDistillateText: "distillate",
  previewDistillate: "distillate",
  previewDraft: "distillate",
  getDistillateChange: "versions",
  getQuoteCard: "tasks",
  findQuoteElsewhere: "tasks",
  listChapters: "project",
  listWaitingChapters: "project",
  listLayer2: "project",
  exportLayer2: "project",
  searchAdmittedSources: "project",
  getChapter: "chapter",
  getChapterQueue: "chapter",
  getChapterCard: "chapter",
  getChapterText: "chapter",
  getClaim: "chapter",
  listClaims: "chapter",
  previewCitations: "chapter",
  previewVerdicts: "chapter",
  exportChangeLog: "chapter",
  exportChapter: "chapter",
  exportClaimRecords: "chapter",
  getModelSettings: "project",
  getModel: "project",
  listRuns: "project",
  getResearchStart: "project",
  getRun: "runs",
  getTrail: "runs",
  getRunQueue: "runs",
  getEvidenceSet: "runs",
  getAttribution: "runs",
  exportEvidenceSet: "runs",
  exportAttribution: "runs",
  getDraftOptions: "source",
  getDraft: "runs",
  getScan: "runs",
  getSuggestionsResult: "runs",
  getEvidenceCard: "tasks",
  getAttributionCard: "tasks",
  getRelationsStart: "runs",
  getRelations: "runs",
  exportRelations: "runs",
  getRelationCard: "tasks",
  listUploads: "project",
  getUploadReport: "files",
  uploadedFile: "files",
};

export const READS = Object.keys(ASKED_ABOUT);

const COMMON_INPUT = { page: 1, spans: [[0, 5]], index: 0, query: "workshop", format: "json" };

async function asText(name: string, answer: unknown): Promise<string> {
  if (!(name in downloads)) return JSON.stringify(answer);
  const download = answer as Download;
  const content = await bytesOf(download);
  const isZip = download.fileName.endsWith(".zip");
  return isZip ? JSON.stringify(unzipped({ ...download, content })) : content.toString();
}

/** The text of every answer, by the name of the use case. A refusal's message counts too. */
export async function readEverything(review: Review, person: Person) {
  const records = await recordsOf(review);
  const texts: Record<string, string> = {};
  for (const [name, about] of Object.entries(ASKED_ABOUT)) {
    const read = person[name as keyof Person] as (input: object) => Promise<unknown>;
    texts[name] = "";
    for (const ids of records[about]) {
      try {
        texts[name] += await asText(name, await read({ ...COMMON_INPUT, ...ids }));
      } catch (error) {
        if (!isRefusal(error) || error.code === "invalid") throw error;
        texts[name] += error.message;
      }
    }
  }
  return texts;
}
