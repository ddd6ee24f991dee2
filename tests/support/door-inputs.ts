// Valid inputs for every operation of the API. One that has none fails each test that uses these.
import { expect } from "vitest";
import { database } from "@/lib/platform/database/client";
import { OPERATIONS } from "@/lib/server/api/operations";
import { chapterReviewOf } from "./chapter-review";
import { inline, type Holder, type Input } from "./doors";
import { distillateText, SENTENCES, sourceWithDistillate } from "./drafts";
import { runJobs } from "./project";
import { ARTICLE } from "./research-cases";
import { LABEL, uploadBatch, type Review } from "./review";

const CHAPTER_FILES = ["markdown", "claims", "flags", "citations", "changes"];

/** An approved batch and a chapter that is signed off, beside the batch under review. */
async function signedWork(review: Review) {
  const batch = await uploadBatch(review, sourceWithDistillate("SRC-2"));
  await batch.confirmAndApprove();
  const text = `# Workshop\n\n${SENTENCES[0]} [SRC-2]\n`;
  const { chapters } = await review.coordinator.upload({ "chapter.md": text });
  const chapter = chapterReviewOf(review, chapters[0]!.id);
  await chapter.closeLayer1();
  await chapter.signOff();
  return { batchId: batch.batchId, chapterId: chapter.chapterId };
}

/** The first of each list is one that `agent` may send. The others reach further into the review. */
export async function inputsFor(review: Review, agent: Holder): Promise<Record<string, Input[]>> {
  const { projectId, batchId: batch_id } = review;
  const signed = await signedWork(review);
  const chapter_id = signed.chapterId;
  await review.coordinator.upload({ "NEWS.md": ARTICLE });
  const { id: run_id } = await agent.ask("start_attribution_run", { source_id: "NEWS" });
  await runJobs();
  const waiting = await agent.ask("start_evidence_run", { claim: SENTENCES[1] });
  const listed = { files: [{ path: "notes.md", size: 5 }], batch_id };
  const transfer = await agent.ask("start_transfer", listed);
  const uploads = await database().upload.findMany({ where: { projectId, jobId: { not: null } } });
  const everyUpload = uploads.map(({ id }) => ({ upload_id: id }));
  const tasks = await database().task.findMany({ where: { batchId: batch_id } });
  const { taskId: recheck_id, fingerprint } = await review.openTask("recheck");
  const source = { source_id: LABEL };

  const inputs: Record<string, Input[]> = {
    get_project: [{}],
    list_sources: [{}],
    read_source: [source],
    get_distillate: [source],
    check_quote: [{ ...source, text: SENTENCES[0] }],
    check_distillate: [{ text: distillateText(LABEL) }],
    find_evidence: [{ claim: SENTENCES[0] }],
    upload_files: [{ files: inline({ "notes.md": "Notes" }), batch_id }],
    get_upload: everyUpload,
    list_upload_files: everyUpload,
    start_transfer: [listed],
    send_file: [{ file_id: transfer.files[0].id, size: 5, bytes: "Notes" }],
    finish_transfer: [{ transfer_id: transfer.id }],
    list_batches: [{}],
    get_batch: [{ batch_id }],
    export_batch: [{ batch_id: signed.batchId }, { batch_id }, { batch_id, what: "drafts" }],
    export_batch_receipt: [{ batch_id: signed.batchId }, { batch_id }],
    list_rechecks: [{}],
    take_recheck: [{ recheck_id }, ...tasks.map(({ id }) => ({ recheck_id: id }))],
    answer_recheck: [{ recheck_id, fingerprint, verdict: "confirmed" }],
    list_chapters: [{}],
    get_chapter: [{ chapter_id }],
    export_chapter: CHAPTER_FILES.map((what) => ({ chapter_id, what })),
    export_chapter_receipt: [{ chapter_id: signed.chapterId }],
    start_evidence_run: [{ claim: SENTENCES[1] }],
    start_attribution_run: [source],
    start_relationship_run: [
      { spec: "relation: uses\nobject: Ledgerly", candidates: "organization,quote\nA,Words" },
    ],
    start_draft_run: [{ source_id: "NEWS", objective: "Mend bicycles." }],
    list_runs: [{}],
    get_run: [{ run_id }],
    get_run_result: [{ run_id }],
    cancel_run: [{ run_id: waiting.id }],
  };
  expect(Object.keys(inputs).sort()).toEqual(OPERATIONS.map(({ name }) => name).sort());
  return inputs;
}
