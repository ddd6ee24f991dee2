export { correctAttribution } from "./attribution/correct-attribution";
export { getAttribution, getAttributionCard } from "./attribution/get-attribution";
export { sendParaphrasesToLayer1 } from "./attribution/send-to-layer-1";
export { startAttribution } from "./attribution/start-attribution";
export * from "./collect/use-cases";
export { attachEvidenceSet } from "./evidence/attach-evidence-set";
export { getEvidenceCard, getEvidenceSet } from "./evidence/get-evidence-set";
export { moveEvidenceQuote } from "./evidence/move-quote";
export { startEvidenceSet } from "./evidence/start-evidence-set";
export {
  decideFinding,
  settleFindingDispute,
  undoFindingDecision,
} from "./findings/decide-finding";
export { getRunQueue } from "./findings/get-run-queue";
export { getResearchStart } from "./get-research-start";
export { correctRelation } from "./relations/correct-relation";
export { estimateRelations } from "./relations/estimate-relations";
export { getRelationCard, getRelations } from "./relations/get-relations";
export { getRelationsStart, startRelations } from "./relations/start-relations";
export { removeRelationTemplate, saveRelationTemplate } from "./relations/templates";
