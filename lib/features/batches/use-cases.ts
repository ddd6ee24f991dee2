export {
  acceptWarning,
  keepQuote,
  proposeRemoval,
  recheckQuote,
  settleQuoteDispute,
  spotCheckQuote,
  waive,
} from "./answer-task";
export { approveBatch } from "./approve-batch";
export { assignRechecks, waiveIndependence } from "./arrange-rechecks";
export { includeSources, leaveOutSource } from "./change-sources";
export { acceptDraft, getDraft } from "./drafting/draft-result";
export { getDraftOptions } from "./drafting/get-draft-options";
export { startDraft } from "./drafting/start-draft";
export { startModelRecheck } from "./model-recheck/start-model-recheck";
export { editDistillate } from "./edit-distillate";
export { findQuoteElsewhere } from "./find-quote-elsewhere";
export { getBatch } from "./get-batch";
export { getBatchQueue } from "./get-batch-queue";
export {
  getDistillate,
  getDistillateChange,
  getDistillateText,
  previewDistillate,
} from "./get-distillate";
export { getQuoteCard } from "./get-quote-card";
export { listBatches, listOpenBatches } from "./list-batches";
export { listWaitingBatches } from "./list-waiting-batches";
export { renameBatch } from "./rename-batch";
export { fixLocator, removeQuote, repairQuote } from "./repair-quote";
export { runChecksAgain } from "./run-checks-again";
export { sendBackBatch } from "./send-back-batch";
export { acceptSmallRepairs } from "./small-repairs";
export { undoQuoteDecision } from "./undo-quote-decision";
export { widenRecheck } from "./widen-recheck";
export { previewDraft, previewQuote } from "./preview-draft";
export { listMyRechecks, takeRecheck } from "./take-recheck";
