// A project with something waiting for every use case, so that each can be given a valid input.
import { makeAccount } from "./accounts";
import { AWAITING, CITED, UNCITED, uploadChapter } from "./chapter";
import { chapterReviewOf } from "./chapter-review";
import { newToken } from "./doors";
import {
  distillateFile,
  instruction,
  MISLEADING,
  MISQUOTE,
  quote,
  SENTENCES,
  sourceFile,
  sourceWithDistillate,
  UNSEEN,
} from "./drafts";
import { makeInvitedTeam } from "./invited-team";
import { busyModelWork } from "./model-work";
import { makeScan } from "./pdf";
import { actingAs, newProject, type Acting, type TestProject } from "./project";
import { busyResearch } from "./research";
import { uploadBatch } from "./review";
import { confirming, failing, findTasks, lastDecision, newRequest, reopened } from "./tasks";

const WORKING_ROLES = ["reviewer", "lead", "expert", "coordinator"] as const;

const FAULTY_QUOTES = [
  quote(1, { text: SENTENCES[0].replace("Saturday", "Sunday") }),
  quote(5, { text: UNSEEN }),
  quote(2, { text: MISQUOTE }),
  quote(3, { locator: "Workshop > paragraph 9" }),
  MISLEADING.quote,
];

const CLAIM_OF = Object.fromEntries(
  WORKING_ROLES.map((role) => [role, { ...CITED, claim_id: role, text: `For the ${role}.` }]),
);

async function faultyBatch(drafting: TestProject) {
  const batch = await uploadBatch(drafting, {
    ...sourceFile("SRC-1", MISLEADING.paragraphs),
    ...distillateFile("SRC-1", { quotes: FAULTY_QUOTES }),
  });
  const [repaired, invented] = await batch.openTasks("repair");
  await drafting.coordinator.repairQuote(repaired!);
  await drafting.coordinator.proposeRemoval({ ...invented!, note: "It is invented." });
  return batch;
}

/** A scan, and a source with a flag for each working role and two more. */
async function troubledSources({ coordinator, projectId }: TestProject) {
  const topics = [...WORKING_ROLES, "open", "disputed"];
  const { candidates } = await coordinator.upload(
    { "SCAN.pdf": await makeScan(), ...sourceFile("SRC-5", topics.map(instruction)) },
    { admits: false },
  );
  const scanId = candidates.find(({ label }) => label === "SCAN")!.versionId;
  return { scanId, flags: await findTasks({ projectId, kind: "screening" }) };
}

/** A chapter that waits for Layer 1 to be closed, one for its sign-off, and one for the lead's replies. */
async function laterChapters(project: TestProject) {
  const upload = async (title: string) => {
    const cited = SENTENCES.slice(0, 4).map((sentence) => `${sentence} [SRC-3]`);
    const text = [`# ${title}`, "## Learning Objectives", "- Mend a tube.", "## Text", ...cited];
    const { chapters } = await project.coordinator.upload({ "chapter.md": text.join("\n\n") });
    return chapterReviewOf({ ...project, lead: project.coordinator }, chapters[0]!.id);
  };
  const finished = await upload("Finished");
  await finished.finishLayer1();
  const closed = await upload("Closed");
  await closed.closeLayer1();
  const judged = await upload("Judged");
  await judged.expert.returnClaim(await judged.judging("C1", "Which bakery?"));
  await judged.judge("C2", "needs-review", { suggestion: "Say which spring." });
  const droppedId = await judged.claimId("C3");
  await judged.lead.dropClaims({ claimIds: [droppedId], note: "It is no claim." });
  return {
    closing: await finished.signing(),
    signOff: await closed.signing(),
    question: await judged.task("question", "C1"),
    suggestion: await judged.changing(await judged.task("suggestion", "C2")),
    droppedId,
    judging: { ...(await judged.judging("C4")), chapterId: judged.chapterId },
    selection: await judged.selection("Mend a tube"),
  };
}

/** The uploads and the run that a person or an agent has begun. */
async function ownJobs(caller: Acting) {
  const undoing = distillateFile("SRC-1", { quotes: FAULTY_QUOTES, leads: "- Ask again." });
  const { id: uploadId, questions } = await caller.upload(undoing);
  const unfinished = await caller.startUpload({ files: [{ path: "notes.md", size: 5 }] });
  const run = await caller.startEvidenceSet({ claim: UNCITED.text, ...newRequest() });
  await caller.cancelRun(run);
  return {
    run,
    upload: { uploadId, uploadFileId: questions[0]!.id },
    unfinished: { uploadId: unfinished.uploadId, ...unfinished.wanted[0]! },
  };
}

export async function newBusyProject() {
  const project = await newProject();
  // These two set the scene, so that it leaves every other member free to recheck.
  const drafter = await project.join("Drafter", ["coordinator"]);
  const removed = await project.join("Former coordinator", ["coordinator"]);
  await drafter.updateProject({ rules: { agentRechecks: true, modelRechecks: true } });
  const agentToken = await newToken(project.coordinator, "Agent");
  const viewerToken = await newToken(project.coordinator, "Board", "viewer");
  const drafting = { ...project, coordinator: drafter };

  const faulty = await faultyBatch(drafting);
  const sampled = await uploadBatch(drafting, sourceWithDistillate("SRC-3"));
  const ready = await uploadBatch(drafting, sourceWithDistillate("SRC-4"));
  await ready.confirmSamples();
  const approved = await uploadBatch(drafting, sourceWithDistillate("SRC-6"));
  await approved.confirmAndApprove();
  const chapter = await uploadChapter(drafting, [UNCITED, AWAITING, ...Object.values(CLAIM_OF)]);
  const later = await laterChapters(drafting);
  const { statements, ...research } = await busyResearch(drafter, await chapter.claimId(UNCITED));
  const modelWork = await busyModelWork(drafting, chapter.chapterId);
  await project.reviewer.upload(sourceFile("SRC-1", SENTENCES.slice(1)));
  const { scanId, flags } = await troubledSources(drafting);

  const quoteInDispute = await sampled.openTask("spotCheck");
  await drafter.spotCheckQuote(confirming(quoteInDispute));
  await removed.spotCheckQuote(failing(await reopened(quoteInDispute)));
  const claimInDispute = await chapter.gap(AWAITING);
  await drafter.dismissFlag({ ...claimInDispute, note: "The source is on its way." });
  await removed.handToLayer2({ ...(await reopened(claimInDispute)), type: "factual", note: "No." });
  const flagInDispute = flags.pop()!;
  await drafter.decideSourceFlag({ ...flagInDispute, verdict: "harmless" });
  const aimed = { verdict: "aimedAtModel", note: "It gives orders." } as const;
  await removed.decideSourceFlag({ ...(await reopened(flagInDispute)), ...aimed });
  const findingInDispute = statements.pop()!;
  await drafter.decideFinding({ ...findingInDispute, verdict: "accepted" });
  await removed.decideFinding({ ...(await reopened(findingInDispute)), verdict: "dropped" });
  await drafter.removeMember(removed);

  /** What only the person who began it, or a coordinator, may carry on. */
  async function ownWork(role: (typeof WORKING_ROLES)[number]) {
    const person = project[role];
    const skipped = await faulty.openTask("locator");
    await person.skipTask(skipped);
    const flag = await chapter.flag(CLAIM_OF[role]!, "It is too wide.", person);
    const sourceFlag = flags.pop()!;
    await person.decideSourceFlag({ ...sourceFlag, verdict: "harmless" });
    const finding = statements.pop()!;
    await person.decideFinding({ ...finding, verdict: "accepted" });
    return {
      findingDecision: await lastDecision(person, finding),
      quoteDecision: await lastDecision(person, skipped),
      claimDecision: await lastDecision(person, flag),
      sourceFlagDecision: await lastDecision(person, sourceFlag),
      ...(await ownJobs(person)),
    };
  }
  const own: Record<string, Awaited<ReturnType<typeof ownWork>>> = {};
  for (const role of WORKING_ROLES) own[role] = await ownWork(role);
  own.agentToken = {
    ...own.reviewer!,
    ...(await ownJobs(actingAs(agentToken, project.projectId))),
  };

  await project.invite(["viewer"]);
  const [invitation] = await drafter.listInvitations();
  const source = await faulty.source();
  const ruling = async (task: typeof quoteInDispute) => ({
    ...(await reopened(task)),
    upheldId: (await lastDecision(drafter, task)).decisionId,
  });

  return {
    ...project,
    name: (await drafter.getProject()).name,
    removed,
    own,
    agentToken,
    viewerToken,
    /** Of an invitation to a project that none of these people is in. */
    token: await (await makeInvitedTeam()).invite(["viewer"]),
    invitationId: invitation!.id,
    memberId: drafter.memberId,
    accountId: (await makeAccount("Bystander")).accountId,
    sourceId: source.id,
    readingId: source.admittedVersion!.readingId,
    candidateId: source.versions[1]!.id,
    scanId,
    sourceFlag: flags.pop()!,
    sourceFlagRuling: await ruling(flagInDispute),
    faultyBatchId: faulty.batchId,
    batchId: sampled.batchId,
    approval: { batchId: ready.batchId, fingerprint: (await ready.page()).fingerprint },
    receipt: { scopeId: approved.batchId },
    editor: await faulty.editor(),
    repair: await faulty.openTask("repair"),
    locator: await faulty.openTask("locator"),
    warning: await faulty.openTask("warning"),
    removal: await faulty.openTask("removal"),
    spotCheck: await sampled.openTask("spotCheck"),
    recheck: await sampled.openTask("recheck"),
    quoteRuling: await ruling(quoteInDispute),
    chapterId: chapter.chapterId,
    ...later,
    claimId: await chapter.claimId(UNCITED),
    draft: (await chapter.row(UNCITED)).draftFingerprint,
    category: (await chapter.openTasks("manualPass"))[0]!,
    gap: await chapter.gap(UNCITED),
    passage: await chapter.passage(),
    research: { ...research, statement: statements.pop()! },
    modelWork,
    findingRuling: await ruling(findingInDispute),
    claimRuling: await ruling(claimInDispute),
  };
}

export type BusyProject = Awaited<ReturnType<typeof newBusyProject>>;
