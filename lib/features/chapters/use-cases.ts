export { addCitation, dismissFlag, handToLayer2, labelFlag } from "./decide-flag";
export { searchAdmittedSources } from "./find-evidence";
export { flagClaim } from "./flag-claim";
export { getChapterQueue } from "./get-chapter-queue";
export { getClaimCard, getClaimEvidence } from "./get-claim-card";
export { getChapter, listChapters } from "./list-chapters";
export { listLayer2 } from "./list-layer-2";
export { settleClaimDispute, undoClaimDecision } from "./revisit-flag";
