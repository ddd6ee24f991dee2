// Who may do what, written out from the design and not read from the server's own table.
import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { SIGN_OFF_KEYS } from "@/lib/features/chapters/signing/points";
import type { Caller } from "@/lib/features/people/caller";
import { receiveUploadFile } from "@/lib/features/uploads/receive-upload-file";
import { database } from "@/lib/platform/database/client";
import { isRefusal } from "@/lib/platform/refusal";
import { downloads } from "@/lib/server/downloads";
import { useCases } from "@/lib/server/use-cases";
import { makeAccount } from "@/tests/support/accounts";
import { newBusyProject, type BusyProject } from "@/tests/support/busy-project";
import { UNCITED, uploadChapter } from "@/tests/support/chapter";
import { useTestDatabase } from "@/tests/support/database";
import { MISQUOTE, quote } from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { OUTSIDE_RELATIONS } from "@/tests/support/research";
import { newReview, type Review } from "@/tests/support/review";
import { configureModel, scriptedModel } from "@/tests/support/scripted-model";
import { takeSnapshot, type Snapshot } from "@/tests/support/snapshot";
import { confirming, newRequest } from "@/tests/support/tasks";
import { startSite } from "@/tests/support/web";

useTestDatabase();

const DOORS = { ...useCases, ...downloads, receiveUploadFile };

const COORDINATOR = ["coordinator"];
const EXPERT = ["expert"];
const LEADS = ["lead", ...COORDINATOR];
const LEADS_AND_EXPERTS = ["expert", ...LEADS];
const REVIEWERS = ["reviewer", ...LEADS_AND_EXPERTS];
const REVIEWERS_AND_AGENTS = ["agentToken", ...REVIEWERS];
const TOKENS = ["agentToken", "viewerToken"];
const PEOPLE = ["viewer", ...REVIEWERS];
const MEMBERS = [...PEOPLE, ...TOKENS];
const ADMINISTRATOR = ["administrator"];
const NON_MEMBERS = ["removed", "outsider", ...ADMINISTRATOR];
const ANYONE = [...PEOPLE, ...NON_MEMBERS];
const CALLERS = [...ANYONE, ...TOKENS];

/** `own` is work that the caller began, or the reviewer's where the caller can have begun none. */
type Input = (project: BusyProject, own: BusyProject["own"][string]) => object;

const note = "For a reason.";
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

const TABLE: Record<string, [allowed: string[], input: Input]> = {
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

const RECORD_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

let project: BusyProject;
let other: Review;
let otherChapter: Awaited<ReturnType<typeof uploadChapter>>;
let callers: Record<string, Caller>;
let snapshot: Snapshot;

beforeAll(async () => {
  project = await newBusyProject();
  other = await newReview({ quotes: [quote(2, { text: MISQUOTE })] });
  otherChapter = await uploadChapter(other);
  const { viewer, reviewer, lead, expert, coordinator, removed } = project;
  const administrator = await makeAccount("Administrator", true);
  const outsider = other.coordinator;
  callers = { viewer, reviewer, lead, expert, coordinator, removed, outsider, administrator };
  callers = { ...callers, agentToken: project.agentToken, viewerToken: project.viewerToken };
  snapshot = await takeSnapshot();
}, 120_000);

beforeEach(async () => {
  const { settings } = await scriptedModel(() => ({ json: { word: "lantern" } }));
  modelSettings = { fields: { model: settings.model, url: settings.url } };
  siteAddress = (await startSite()).origin;
});

afterEach(() => snapshot.restore());

/** "allowed", or the code of the refusal. A refusal must leave the database as it was. */
async function outcomeOf(name: string, caller: Caller, input: object) {
  try {
    await DOORS[name as keyof typeof DOORS](caller, input as never);
    await snapshot.restore();
    return "allowed";
  } catch (error) {
    if (!isRefusal(error)) throw error;
    expect(await snapshot.changedTables()).toEqual([]);
    return error.code;
  }
}

test("the table has a row for every use case and download, and for nothing else", () => {
  expect(Object.keys(TABLE).sort()).toEqual(Object.keys(DOORS).sort());
});

test.each(Object.entries(TABLE))(
  "%s is open to its roles alone, and to no other project",
  async (name, [allowed, inputFor]) => {
    if (name === "startModelRecheck") configureModel(await scriptedModel([]));
    const isAboutProject = allowed !== ANYONE && allowed !== ADMINISTRATOR;
    const outcomes: Record<string, string> = {};
    const expected: Record<string, string> = {};

    for (const who of CALLERS) {
      const input = inputFor(project, project.own[who] ?? project.own.reviewer!);
      const { projectId } = project;
      outcomes[who] = await outcomeOf(name, callers[who]!, { ...input, projectId });
      // Someone outside a project is not even told that it exists.
      const refused = isAboutProject && NON_MEMBERS.includes(who) ? "not-found" : "forbidden";
      expected[who] = allowed.includes(who) ? "allowed" : refused;
    }

    const input = inputFor(project, project.own.coordinator!);
    if (isAboutProject && RECORD_ID.test(JSON.stringify(input))) {
      const { projectId } = other;
      const stranger = allowed === EXPERT ? other.expert : other.coordinator;
      outcomes.fromAnotherProject = await outcomeOf(name, stranger, { ...input, projectId });
      expected.fromAnotherProject = "not-found";
    }
    expect(outcomes).toEqual(expected);
  },
);

test("an archived project changes through no use case but those for its members and itself", async () => {
  const { coordinator, expert, projectId } = project;
  await database().job.updateMany({ where: { projectId }, data: { status: "done" } });
  await coordinator.setProjectArchived({ isArchived: true });
  const archived = await takeSnapshot("archived");

  const changers: string[] = [];
  for (const [name, [allowed, inputFor]] of Object.entries(TABLE)) {
    if (allowed === ANYONE || allowed === ADMINISTRATOR) continue;
    const input = { ...inputFor(project, project.own.coordinator!), projectId };
    const caller = allowed === EXPERT ? expert : coordinator;
    await Promise.resolve(DOORS[name as keyof typeof DOORS](caller, input as never)).catch(
      (error: unknown) => {
        // What a viewer may do is still done.
        if (!isRefusal(error) || allowed === MEMBERS) throw error;
      },
    );
    if ((await archived.changedTables()).length > 0) changers.push(name);
    await archived.restore();
  }
  expect(changers.filter((name) => !/Member|Invitation|Token/.test(name))).toEqual([
    "setProjectArchived",
    "deleteProject",
    "purgeSource",
    "resumePurge",
  ]);

  await coordinator.setProjectArchived({ isArchived: false });
  await coordinator.runChecksAgain();
  await expect(coordinator.setProjectArchived({ isArchived: true })).rejects.toMatchObject(
    refusal("conflict", "under way"),
  );
});

test("another project's id is not found even beside ids of the caller's own", async () => {
  const { coordinator, batchId } = other;
  const { sourceId, passage, lead, editor } = project;
  const gap = await otherChapter.gap(UNCITED);
  const opened = await other.editor();
  const attempts = [
    () => coordinator.includeSources({ batchId, sourceIds: [sourceId] }),
    () => coordinator.leaveOutSource({ batchId, sourceId }),
    () => coordinator.assignRechecks({ batchId, assigneeId: lead.memberId }),
    () => coordinator.editDistillate({ ...opened, baseVersionId: editor.baseVersionId }),
    () => coordinator.editDistillate({ ...opened, task: project.repair }),
    () => coordinator.addCitation({ ...gap, passage }),
    () => coordinator.handToLayer2({ ...gap, passage, type: "factual", note }),
  ];
  for (const attempt of attempts) {
    await expect(attempt()).rejects.toMatchObject(refusal("not-found"));
  }

  const repair = { ...(await other.openTask("repair")), selection: passage };
  await expect(coordinator.repairQuote(repair)).rejects.toMatchObject(refusal("conflict"));
  expect(await snapshot.changedTables()).toEqual([]);
});
