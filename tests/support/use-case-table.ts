// Who may call each use case, with a valid input for it. It is written out from the design, and not
// read from the server's own table.
import { beforeEach } from "vitest";
import { SIGN_OFF_KEYS } from "@/lib/features/chapters/signing/points";
import { receiveUploadFile } from "@/lib/features/uploads/receive-upload-file";
import { downloads } from "@/lib/server/downloads";
import { useCases } from "@/lib/server/use-cases";
import { type BusyProject } from "./busy-project";
import { quote } from "./drafts";
import { OUTSIDE_RELATIONS } from "./research";
import { scriptedModel } from "./scripted-model";
import { confirming, newRequest } from "./tasks";
import { startSite } from "./web";

export const DOORS = { ...useCases, ...downloads, receiveUploadFile };

const COORDINATOR = ["coordinator"];
export const EXPERT = ["expert"];
const LEADS = ["lead", ...COORDINATOR];
const LEADS_AND_EXPERTS = ["expert", ...LEADS];
const REVIEWERS = ["reviewer", ...LEADS_AND_EXPERTS];
const REVIEWERS_AND_AGENTS = ["agentToken", ...REVIEWERS];
const TOKENS = ["agentToken", "viewerToken"];
const PEOPLE = ["viewer", ...REVIEWERS];
export const MEMBERS = [...PEOPLE, ...TOKENS];
export const ADMINISTRATOR = ["administrator"];
export const NON_MEMBERS = ["removed", "outsider", ...ADMINISTRATOR];
export const ANYONE = [...PEOPLE, ...NON_MEMBERS];
export const CALLERS = [...ANYONE, ...TOKENS];

/** `own` is work that the caller began, or the reviewer's where the caller can have begun none. */
type Input = (project: BusyProject, own: BusyProject["own"][string]) => object;

export const note = "For a reason.";
const nothing: Input = () => ({ page: 1 });
const batch: Input = ({ batchId }) => ({ batchId });
const batchWithNote: Input = ({ batchId }) => ({ batchId, note, requestId: "the only request" });
const distillate: Input = ({ editor }) => editor;
const candidate: Input = ({ candidateId }) => ({ versionId: candidateId, reason: note });
const label: Input = ({ gap }) => ({ ...gap, type: "factual", note });
const chapter: Input = ({ chapterId }) => ({ chapterId, page: 1 });
const inBulk: Input = ({ chapterId, gap }) => {
  return { chapterId, flags: [gap], type: "factual", note, ...newRequest() };
};
const verdictFile = {
  fileName: "flags.csv",
  base64: btoa("claim_id,status,reason\nC2,accurate,Yes"),
};
const evidenceSet: Input = ({ research }) => ({ ...research.evidenceSet, format: "json" });
const attribution: Input = ({ research }) => ({ ...research.attribution, format: "json" });
const relations: Input = ({ research }) => ({ ...research.relations, format: "json" });
const template: Input = () => ({ name: "Ours", spec: OUTSIDE_RELATIONS.spec });
let modelSettings: object;
let siteAddress: string;
const ownUpload: Input = (_, { upload }) => upload;

export const TABLE: Record<string, [allowed: string[], input: Input]> = {
  getAccount: [ANYONE, nothing],
  listProjects: [ANYONE, nothing],
  createProject: [ANYONE, () => ({ name: "Another" })],
  loadExample: [ANYONE, nothing],
  acceptInvitation: [ANYONE, ({ token }) => ({ token })],
  listAccounts: [ADMINISTRATOR, nothing],
  issueResetLink: [ADMINISTRATOR, ({ accountId }) => ({ accountId })],
  setAdministrator: [ADMINISTRATOR, ({ accountId }) => ({ accountId, isAdministrator: true })],
  setAccountDisabled: [ADMINISTRATOR, ({ accountId }) => ({ accountId, isDisabled: true })],

  getModelSettings: [ADMINISTRATOR, nothing],
  saveModelSettings: [ADMINISTRATOR, () => modelSettings],
  testModelSettings: [ADMINISTRATOR, () => modelSettings],
  removeModelSettings: [ADMINISTRATOR, nothing],
  getWaysIn: [ANYONE, nothing],
  disconnectIdentity: [ANYONE, nothing],
  getSignOnSettings: [ADMINISTRATOR, nothing],
  saveSignOnSettings: [
    ADMINISTRATOR,
    () => ({ name: "Staff", issuer: siteAddress, clientId: "app", clientSecret: "hush" }),
  ],
  testSignOnSettings: [ADMINISTRATOR, () => ({ issuer: siteAddress })],
  removeSignOnSettings: [ADMINISTRATOR, nothing],
  getFetchSettings: [ADMINISTRATOR, nothing],
  saveFetchSettings: [ADMINISTRATOR, () => ({ searchAddress: siteAddress })],
  testSearchService: [ADMINISTRATOR, () => ({ searchAddress: siteAddress })],

  getProject: [MEMBERS, nothing],
  listMembers: [MEMBERS, nothing],
  listActivity: [MEMBERS, ({ batchId }) => ({ scopeId: batchId, page: 1 })],
  listActivityChoices: [MEMBERS, nothing],
  exportAuditLog: [MEMBERS, ({ batchId }) => ({ scopeId: batchId })],
  verifyAuditLog: [MEMBERS, nothing],
  getInsights: [MEMBERS, nothing],
  listMyWork: [MEMBERS, nothing],
  getPulse: [MEMBERS, nothing],
  listInbox: [MEMBERS, nothing],
  markInboxRead: [MEMBERS, () => ({ itemIds: [] })],
  searchProject: [MEMBERS, () => ({ query: "chain" })],
  updateProject: [COORDINATOR, () => ({ rules: { maxWords: 30 } })],
  setProjectArchived: [COORDINATOR, () => ({ isArchived: false })],
  deleteProject: [COORDINATOR, ({ name }) => ({ typedName: name })],
  listInvitations: [COORDINATOR, nothing],
  inviteMember: [COORDINATOR, () => ({ label: "Colleague", roles: ["viewer"] })],
  revokeInvitation: [COORDINATOR, ({ invitationId }) => ({ invitationId })],
  setMemberRoles: [COORDINATOR, ({ memberId }) => ({ memberId, roles: ["viewer"] })],
  removeMember: [COORDINATOR, ({ memberId }) => ({ memberId })],
  listTokens: [COORDINATOR, nothing],
  issueToken: [COORDINATOR, () => ({ name: "Another", role: "agent" })],
  revokeToken: [COORDINATOR, ({ agentToken }) => ({ tokenId: agentToken.tokenActorId })],

  listUploads: [MEMBERS, nothing],
  getUploadReport: [MEMBERS, ownUpload],
  uploadedFile: [MEMBERS, ownUpload],
  startUpload: [
    REVIEWERS_AND_AGENTS,
    ({ batchId }) => ({ batchId, files: [{ path: "a.md", size: 1 }] }),
  ],
  receiveUploadFile: [
    REVIEWERS_AND_AGENTS,
    (_, { unfinished }) => ({ ...unfinished, size: 5, content: Buffer.from("Notes") }),
  ],
  finishUpload: [REVIEWERS_AND_AGENTS, (_, { unfinished }) => unfinished],
  cancelUpload: [REVIEWERS_AND_AGENTS, ownUpload],
  resumeUpload: [REVIEWERS_AND_AGENTS, ownUpload],
  correctUploadFile: [
    REVIEWERS_AND_AGENTS,
    (_, { upload }) => ({ ...upload, takenAs: "attachment" }),
  ],
  answerOverwrite: [REVIEWERS, (_, { upload }) => ({ ...upload, agrees: true })],
  startBatchForUpload: [COORDINATOR, ownUpload],

  getCollectOptions: [MEMBERS, nothing],
  getCollectLog: [MEMBERS, (_, { run }) => run],
  fetchSources: [
    REVIEWERS_AND_AGENTS,
    ({ sourceId }) => ({ sourceId, addresses: [siteAddress], ...newRequest() }),
  ],

  listSources: [MEMBERS, nothing],
  getSource: [MEMBERS, ({ sourceId }) => ({ sourceId })],
  compareSourceVersions: [MEMBERS, candidate],
  sourceFile: [MEMBERS, candidate],
  readWindow: [MEMBERS, ({ readingId }) => ({ readingId, index: 0 })],
  listPages: [MEMBERS, ({ readingId }) => ({ readingId })],
  locateOnPages: [MEMBERS, ({ readingId }) => ({ readingId, spans: [[0, 5]] })],
  readingFile: [MEMBERS, ({ readingId }) => ({ readingId })],
  findInSource: [MEMBERS, ({ readingId }) => ({ readingId, query: "chain" })],
  findSourceByLabel: [MEMBERS, () => ({ label: "SRC-1" })],
  admitSource: [COORDINATOR, candidate],
  admitSources: [COORDINATOR, ({ candidateId }) => ({ versionIds: [candidateId] })],
  withdrawSource: [COORDINATOR, candidate],
  purgeSource: [
    COORDINATOR,
    ({ sourceId }) => ({ sourceId, typedLabel: "SRC-1", reason: "A court ordered it." }),
  ],
  resumePurge: [COORDINATOR, ({ sourceId }) => ({ sourceId })],
  attachReading: [
    REVIEWERS_AND_AGENTS,
    ({ scanId }) => ({ versionId: scanId, fileName: "scan.txt", base64: btoa("Its words.") }),
  ],
  decideSourceFlag: [REVIEWERS, ({ sourceFlag }) => ({ ...sourceFlag, verdict: "harmless" })],
  undoSourceFlagDecision: [REVIEWERS, (_, { sourceFlagDecision }) => sourceFlagDecision],
  settleSourceFlagDispute: [COORDINATOR, ({ sourceFlagRuling }) => sourceFlagRuling],
  editSourceMetadata: [
    COORDINATOR,
    ({ candidateId }) => ({ versionId: candidateId, changes: { title: "Spring" } }),
  ],
  setSourceTier: [COORDINATOR, ({ sourceId }) => ({ sourceId, tier: 2, rationale: note })],

  listBatches: [MEMBERS, nothing],
  listOpenBatches: [MEMBERS, nothing],
  getBatch: [MEMBERS, batch],
  getBatchQueue: [MEMBERS, batch],
  getQuoteCard: [MEMBERS, ({ repair }) => repair],
  findQuoteElsewhere: [MEMBERS, ({ repair }) => repair],
  getDistillate: [MEMBERS, distillate],
  getDistillateText: [MEMBERS, distillate],
  getDistillateChange: [MEMBERS, ({ editor }) => ({ ...editor, version: 2 })],
  exportBatch: [MEMBERS, ({ batchId }) => ({ batchId, what: "drafts" })],
  previewQuote: [MEMBERS, ({ readingId }) => ({ readingId, ...quote(1) })],
  previewDraft: [MEMBERS, ({ editor }) => ({ text: editor.text })],
  listMyRechecks: [REVIEWERS_AND_AGENTS, nothing],
  takeRecheck: [REVIEWERS_AND_AGENTS, ({ recheck }) => recheck],
  exportReceipt: [MEMBERS, ({ receipt }) => receipt],
  exportReceiptReport: [MEMBERS, ({ receipt }) => receipt],
  leaseTask: [REVIEWERS, ({ repair }) => repair],
  skipTask: [REVIEWERS, ({ repair }) => repair],
  addComment: [REVIEWERS, ({ repair }) => ({ ...repair, text: note })],
  repairQuote: [REVIEWERS, ({ repair }) => repair],
  fixLocator: [REVIEWERS, ({ locator }) => ({ ...locator, ...quote(3) })],
  acceptSmallRepairs: [
    REVIEWERS,
    ({ faultyBatchId: batchId, locator }) => ({ batchId, repairs: [locator], ...newRequest() }),
  ],
  runChecksAgain: [REVIEWERS_AND_AGENTS, nothing],
  acceptWarning: [REVIEWERS, ({ warning }) => warning],
  previewDistillate: [REVIEWERS, distillate],
  editDistillate: [REVIEWERS, ({ editor }) => ({ ...editor, text: `${editor.text}\n` })],
  proposeRemoval: [REVIEWERS, ({ repair }) => ({ ...repair, note })],
  spotCheckQuote: [REVIEWERS, ({ spotCheck }) => confirming(spotCheck)],
  recheckQuote: [REVIEWERS_AND_AGENTS, ({ recheck }) => confirming(recheck)],
  undoQuoteDecision: [REVIEWERS, (_, { quoteDecision }) => quoteDecision],
  listWaitingBatches: [COORDINATOR, nothing],
  removeQuote: [COORDINATOR, ({ removal }) => ({ ...removal, note })],
  keepQuote: [COORDINATOR, ({ removal }) => ({ ...removal, note })],
  waive: [COORDINATOR, ({ locator }) => ({ ...locator, note })],
  waiveIndependence: [COORDINATOR, batchWithNote],
  assignRechecks: [COORDINATOR, ({ batchId, lead }) => ({ batchId, assigneeId: lead.memberId })],
  settleQuoteDispute: [COORDINATOR, ({ quoteRuling }) => quoteRuling],
  includeSources: [COORDINATOR, ({ batchId, sourceId }) => ({ batchId, sourceIds: [sourceId] })],
  leaveOutSource: [COORDINATOR, ({ faultyBatchId: batchId, sourceId }) => ({ batchId, sourceId })],
  renameBatch: [COORDINATOR, ({ batchId }) => ({ batchId, name: "Spring" })],
  widenRecheck: [COORDINATOR, ({ batchId }) => ({ batchId, confidence: 95, toleratedPercent: 5 })],
  sendBackBatch: [COORDINATOR, batchWithNote],
  approveBatch: [COORDINATOR, ({ approval }) => approval],

  listChapters: [MEMBERS, nothing],
  listWaitingChapters: [MEMBERS, nothing],
  listLayer2: [MEMBERS, nothing],
  searchAdmittedSources: [MEMBERS, () => ({ query: "chain" })],
  getChapter: [MEMBERS, chapter],
  getChapterQueue: [MEMBERS, chapter],
  getChapterText: [MEMBERS, chapter],
  listClaims: [MEMBERS, chapter],
  previewCitations: [MEMBERS, chapter],
  getChapterCard: [MEMBERS, ({ gap }) => gap],
  getClaim: [MEMBERS, ({ claimId }) => ({ claimId })],
  exportLayer2: [MEMBERS, ({ chapterId }) => ({ chapterId, format: "csv" })],
  exportChangeLog: [MEMBERS, ({ chapterId }) => ({ chapterId, format: "csv" })],
  exportChapter: [MEMBERS, ({ chapterId }) => ({ chapterId, format: "md" })],
  exportClaimRecords: [MEMBERS, ({ chapterId }) => ({ chapterId, file: "claims" })],
  checkChapterAgain: [REVIEWERS_AND_AGENTS, chapter],
  flagClaim: [REVIEWERS, ({ claimId }) => ({ claimId, note, ...newRequest() })],
  flagPassage: [REVIEWERS, ({ judging, selection }) => ({ ...judging, passage: selection })],
  undoClaimDecision: [REVIEWERS, (_, { claimDecision }) => claimDecision],
  labelFlag: [LEADS_AND_EXPERTS, label],
  tieToObjective: [
    LEADS_AND_EXPERTS,
    ({ judging }) => ({ claimIds: [judging.claimId], objective: "Mend a tube." }),
  ],
  handToLayer2: [LEADS_AND_EXPERTS, label],
  handFlagsToLayer2: [LEADS_AND_EXPERTS, inBulk],
  handClaimToLayer2: [LEADS_AND_EXPERTS, ({ judging }) => ({ ...judging, type: "factual" })],
  previewVerdicts: [LEADS_AND_EXPERTS, ({ chapterId }) => ({ chapterId, ...verdictFile })],
  importVerdicts: [
    LEADS_AND_EXPERTS,
    ({ judging }) => {
      const verdicts = [{ ...judging, status: "accurate", reason: note, suggestion: "" }];
      return { ...judging, ...verdictFile, expert: "Visiting expert", verdicts };
    },
  ],
  addClaim: [LEADS, ({ chapterId }) => ({ chapterId, text: "Tyres perish.", sourceIds: [] })],
  editClaim: [
    LEADS,
    ({ claimId, draft }) => ({ claimId, fingerprint: draft, text: "Chains wear.", sourceIds: [] }),
  ],
  dropClaims: [LEADS, ({ claimId }) => ({ claimIds: [claimId], note })],
  restoreClaim: [LEADS, ({ droppedId }) => ({ claimId: droppedId })],
  placeClaim: [LEADS, ({ judging, selection }) => ({ ...judging, passage: selection })],
  addCitation: [LEADS, ({ gap, passage }) => ({ ...gap, passage })],
  addCitations: [
    LEADS,
    ({ chapterId, claimId, draft: fingerprint, passage }) => {
      return { chapterId, citations: [{ claimId, fingerprint, passage }], ...newRequest() };
    },
  ],
  dismissFlag: [LEADS, ({ gap }) => ({ ...gap, note })],
  dismissFlags: [LEADS, inBulk],
  correctClaim: [LEADS, ({ suggestion }) => ({ ...suggestion, wording: "Punctures were mended." })],
  rejectClaim: [LEADS, ({ suggestion }) => suggestion],
  answerQuestion: [LEADS, ({ question }) => ({ ...question, note })],
  signCategory: [LEADS, ({ category }) => category],
  closeLayer1: [LEADS, ({ closing }) => closing],
  takeChapter: [EXPERT, ({ chapterId }) => ({ chapterId, isMine: true })],
  judgeClaim: [EXPERT, ({ judging }) => ({ ...judging, status: "accurate" })],
  returnClaim: [EXPERT, ({ judging }) => judging],
  signOffChapter: [EXPERT, ({ signOff }) => ({ ...signOff, points: SIGN_OFF_KEYS })],
  assignExpert: [
    COORDINATOR,
    ({ chapterId, expert }) => ({ chapterId, expertId: expert.memberId }),
  ],
  updateChapterRules: [COORDINATOR, () => ({ supportThreshold: 40 })],
  settleClaimDispute: [COORDINATOR, ({ claimRuling }) => claimRuling],

  getModel: [MEMBERS, nothing],
  listRuns: [MEMBERS, nothing],
  getRun: [MEMBERS, evidenceSet],
  getTrail: [MEMBERS, evidenceSet],
  cancelRun: [REVIEWERS_AND_AGENTS, (_, { run }) => run],
  resumeRun: [REVIEWERS_AND_AGENTS, (_, { run }) => run],

  getDraftOptions: [MEMBERS, ({ modelWork }) => modelWork.draft],
  getDraft: [MEMBERS, ({ modelWork }) => modelWork.draft],
  // With consent to replace a distillate, which no token can give.
  startDraft: [REVIEWERS, ({ modelWork }) => modelWork.draft],
  acceptDraft: [REVIEWERS, ({ modelWork }) => modelWork.draft],
  getScan: [MEMBERS, ({ modelWork }) => modelWork.scan],
  startScan: [REVIEWERS_AND_AGENTS, ({ modelWork }) => modelWork.scan],
  addProposedClaims: [LEADS, ({ modelWork }) => modelWork.scan],
  getSuggestionsResult: [MEMBERS, ({ modelWork }) => modelWork.suggestions],
  startSuggestions: [LEADS_AND_EXPERTS, ({ modelWork }) => modelWork.suggestions],
  startModelRecheck: [COORDINATOR, ({ batchId }) => ({ batchId, ...newRequest() })],

  getResearchStart: [MEMBERS, ({ claimId }) => ({ claimId })],
  getRunQueue: [MEMBERS, evidenceSet],
  getEvidenceSet: [MEMBERS, evidenceSet],
  exportEvidenceSet: [MEMBERS, evidenceSet],
  getEvidenceCard: [MEMBERS, ({ research }) => research.quote],
  getAttribution: [MEMBERS, attribution],
  exportAttribution: [MEMBERS, attribution],
  getAttributionCard: [MEMBERS, ({ research }) => research.statement],
  startEvidenceSet: [REVIEWERS_AND_AGENTS, ({ claimId }) => ({ claimId, ...newRequest() })],
  startAttribution: [REVIEWERS_AND_AGENTS, ({ sourceId }) => ({ sourceId, ...newRequest() })],
  decideFinding: [REVIEWERS, ({ research }) => ({ ...research.statement, verdict: "dropped" })],
  correctAttribution: [REVIEWERS, ({ research }) => ({ ...research.statement, speaker: "" })],
  undoFindingDecision: [REVIEWERS, (_, { findingDecision }) => findingDecision],
  moveEvidenceQuote: [REVIEWERS, ({ research }) => ({ ...research.quote, to: "later" })],
  attachEvidenceSet: [REVIEWERS, evidenceSet],
  sendParaphrasesToLayer1: [REVIEWERS_AND_AGENTS, attribution],
  getRelationsStart: [MEMBERS, relations],
  getRelations: [MEMBERS, relations],
  exportRelations: [MEMBERS, relations],
  getRelationCard: [MEMBERS, ({ research }) => research.relation],
  estimateRelations: [
    REVIEWERS_AND_AGENTS,
    () => ({ ...OUTSIDE_RELATIONS, resolveReferents: true }),
  ],
  startRelations: [
    REVIEWERS_AND_AGENTS,
    () => ({ ...OUTSIDE_RELATIONS, requestId: "a-new-request" }),
  ],
  correctRelation: [
    REVIEWERS,
    ({ research }) => ({ ...research.relation, subject: "A", object: "B" }),
  ],
  saveRelationTemplate: [REVIEWERS, template],
  removeRelationTemplate: [REVIEWERS, template],
  settleFindingDispute: [COORDINATOR, ({ findingRuling }) => findingRuling],
};

/** Starts, for each test, the model and the site that some of the inputs name. */
export function useMockServers(): void {
  beforeEach(async () => {
    const { settings } = await scriptedModel(() => ({ json: { word: "lantern" } }));
    modelSettings = { fields: { model: settings.model, url: settings.url } };
    siteAddress = (await startSite()).origin;
  });
}
