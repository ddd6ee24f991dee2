export { exportBatch } from "./export-batch";
export { exportChangeLog } from "./export-change-log";
export { exportChapter } from "./export-chapter";
export { exportClaimRecords } from "./export-claim-records";
export { exportLayer2 } from "./export-layer-2";
export { exportAttribution } from "./export-attribution";
export { exportEvidenceSet } from "./export-evidence-set";
export { exportRelations } from "./export-relations";
