export { addClaim } from "./claims/add-claim";
export { dropClaims, editClaim, restoreClaim, tieToObjective } from "./claims/edit-claim";
export { placeClaim } from "./claims/place";
export { searchAdmittedSources } from "./find-evidence";
export { correctClaim, rejectClaim } from "./flags/change-claim";
export { addCitations, previewCitations } from "./flags/cite-in-bulk";
export {
  addCitation,
  answerQuestion,
  dismissFlag,
  handToLayer2,
  labelFlag,
} from "./flags/decide-flag";
export { dismissFlags, handFlagsToLayer2 } from "./flags/decide-in-bulk";
export { flagClaim, flagPassage, handClaimToLayer2 } from "./flags/flag-claim";
export { settleClaimDispute, undoClaimDecision } from "./flags/revisit-flag";
export { signCategory } from "./flags/sign-category";
export { assignExpert, takeChapter } from "./layer-2/assign-expert";
export { importVerdicts } from "./layer-2/import-verdicts";
export { judgeClaim, returnClaim } from "./layer-2/judge-claim";
export { listLayer2 } from "./layer-2/list-layer-2";
export { previewVerdicts } from "./layer-2/preview-verdicts";
export { closeLayer1, signOffChapter } from "./signing/sign-chapter";
export { getClaim } from "./views/claim-view";
export { checkChapterAgain, getChapter } from "./views/get-chapter";
export { getChapterCard } from "./views/get-chapter-card";
export { getChapterQueue } from "./views/get-chapter-queue";
export { getChapterText } from "./views/get-chapter-text";
export { listChapters, listWaitingChapters } from "./views/list-chapters";
export { listClaims } from "./views/list-claims";
export { addProposedClaims, getScan } from "./scan/proposals";
export { startScan } from "./scan/start-scan";
export { getSuggestionsResult } from "./suggestions/run-suggestions";
export { startSuggestions } from "./suggestions/start-suggestions";
