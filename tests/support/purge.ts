// A project in which one source's words have reached every place that they can reach.
import { randomUUID } from "node:crypto";
import { database } from "@/lib/platform/database/client";
import { Prisma } from "@/lib/platform/generated/client";
import { listFile } from "./chapter-project";
import { chapterReviewOf } from "./chapter-review";
import { inline, newToken } from "./doors";
import {
  distillateFile,
  instruction,
  SENTENCES,
  sourceFile,
  sourceText,
  sourceWithDistillate,
} from "./drafts";
import { notesWith, rechecked, SUGGESTION } from "./model-replies";
import { ran, withModel, writtenElsewhere } from "./model-work";
import { newProject, runJobs, type TestProject } from "./project";
import { asFile, finished, OUTSIDE_RELATIONS, sourceIdOf } from "./research";
import { SAMPLE_EVERYTHING, uploadBatch, type Review } from "./review";
import { confirming, failing, findTasks, newRequest } from "./tasks";
import { zipOf } from "./upload-files";

export const DIARY = "DIARY";
export const REASON = "A court ordered it.";

/** Every sentence of the diary holds this word, and nothing else in the project does. */
export const MARK = /quince/i;

export const ENTRIES = [
  "The quince harvest was sold to the bakery for far less than it was worth.",
  "A worn chain on the quince cart wears out the sprockets within one season.",
  "Nobody weighed the quince crates.",
  "The foreman said that the quince ledger had been burned in the yard.",
  "Harbour Clinic uses Ledgerly to pay for its quince jelly every month.",
] as const;

const CLAIM = "A worn chain on a cart wears out the sprockets within a season.";

function entry(number: number, text: string = ENTRIES[number - 1]!) {
  return { text, locator: `Workshop > paragraph ${number}` };
}

export function diaryFiles() {
  const misquote = entry(2, ENTRIES[1].replace("one", "a single"));
  return {
    ...sourceFile(DIARY, [...ENTRIES, instruction("quince growers of the valley")]),
    ...distillateFile(DIARY, { quotes: [entry(1), misquote, entry(3), entry(4)] }),
  };
}

/** The batch holds the diary and SRC-1. One of the diary's quotes failed its recheck. */
async function approvedBatch(project: TestProject): Promise<Review> {
  const { coordinator, reviewer, projectId } = project;
  await coordinator.updateProject({ rules: { ...SAMPLE_EVERYTHING, modelRechecks: true } });
  const zipped = { "drop.zip": zipOf({ ...diaryFiles(), ...sourceWithDistillate("SRC-1") }) };
  const review = await uploadBatch(project, zipped);
  const { batchId } = review;
  const [flag] = await findTasks({ projectId, kind: "screening" });
  await coordinator.decideSourceFlag({ ...flag!, verdict: "aimedAtModel", note: "It orders." });
  await coordinator.sendBackBatch({ batchId, note: "Mend it.", ...newRequest() });
  const repair = await review.openTask("repair");
  await coordinator.addComment({ ...repair, text: "Which quince?", ...newRequest() });
  await coordinator.repairQuote(repair);

  for (const task of await review.openTasks("spotCheck")) {
    await coordinator.spotCheckQuote(confirming(task));
  }
  await reviewer.recheckQuote(failing(await review.openTask("recheck", ENTRIES[3]), "No quince."));
  await coordinator.removeQuote({ ...(await review.openTask("removal")), note: "It failed." });
  await withModel(() => rechecked("yes"));
  await ran(coordinator, coordinator.startModelRecheck({ batchId, ...newRequest() }));
  await review.approve();
  return review;
}

async function signedChapter(project: TestProject) {
  const { coordinator, lead } = project;
  const claims = listFile([
    [CLAIM, DIARY],
    [SENTENCES[0], "SRC-1"],
  ]);
  const { chapters } = await coordinator.upload(claims);
  const chapter = chapterReviewOf(project, chapters[0]!.id);
  const { chapterId } = chapter;
  const claimId = await chapter.claimId("C1");

  const constraints = { minRelevance: 0.3 };
  const set = await finished(lead.startEvidenceSet({ claimId, constraints, ...newRequest() }));
  for (const task of set.tasks) await lead.decideFinding({ ...task, verdict: "accepted" });
  const { findings } = await lead.getEvidenceSet(set);
  await lead.attachEvidenceSet({ runId: set.runId, quotes: findings.map(({ label }) => label) });

  const flag = await chapter.flag("C1", `It says “${ENTRIES[1]}”`);
  await withModel(() => ({
    json: { ...SUGGESTION, quotes: [{ source_id: DIARY, quote: ENTRIES[1] }] },
  }));
  await ran(lead, lead.startSuggestions({ chapterId, claimId, ...newRequest() }));
  const passage = await chapter.passage(DIARY, ENTRIES[1]);
  await chapter.correct(flag, "A worn chain wears out sprockets in a season.", { passage });
  await chapter.closeLayer1();
  for (const { label } of await chapter.layer2()) await chapter.judge(label, "accurate");
  await chapter.signOff();
  return { chapter, evidenceRunId: set.runId };
}

export async function projectWithDiary() {
  const project = await newProject();
  const { coordinator, reviewer } = project;
  const review = await approvedBatch(project);
  const sourceId = await sourceIdOf(coordinator, DIARY);
  await coordinator.upload(sourceFile("NEWS", ["Birch Foods uses Ledgerly for all its accounts."]));
  const signed = await signedChapter(project);

  const attribution = await finished(coordinator.startAttribution({ sourceId, ...newRequest() }));
  const candidates = asFile("found.json", [
    { organization: "Harbour Clinic", quote: ENTRIES[4] },
    { organization: "Harbour Clinic", quote: ENTRIES[4] },
    { organization: "Birch Foods", quote: "Birch Foods uses Ledgerly for all its accounts." },
  ]);
  const relations = await finished(
    coordinator.startRelations({
      ...{ ...OUTSIDE_RELATIONS, candidates, usesModel: false },
      ...newRequest(),
    }),
  );
  // A candidate version, a copy that was refused, and a program's answer that is kept for its retry.
  await reviewer.upload(sourceFile(DIARY, [...ENTRIES, "A later quince was bitter."]));
  await reviewer.upload({ [`${DIARY}.pdf`]: `%PDF-1.4 ${sourceText(DIARY, ENTRIES)}` });
  const agent = await newToken(coordinator, "Agent");
  await agent.ask("upload_files", { files: inline({ "notes.md": "Notes." }) }, randomUUID());
  await database().keyedRequest.updateMany({
    where: { actorId: agent.tokenActorId },
    data: { answer: JSON.stringify([ENTRIES[0]]) },
  });
  await runJobs();

  return {
    ...review,
    ...signed,
    sourceId,
    attributionRunId: attribution.runId,
    relationsRunId: relations.runId,
    /** Drafting replaces the approved distillate, so a test asks for it when it is ready. */
    async draftAgain() {
      const { replaces } = await coordinator.getDraftOptions({ sourceId });
      const output = writtenElsewhere(notesWith([ENTRIES[0]]));
      const asked = { sourceId, objective: "", output, replaces: replaces!.fingerprint };
      return ran(coordinator, coordinator.startDraft({ ...asked, ...newRequest() }));
    },
  };
}

export async function purge({ coordinator }: TestProject, label = DIARY): Promise<string> {
  const sourceId = await sourceIdOf(coordinator, label);
  await coordinator.purgeSource({ sourceId, typedLabel: label, reason: REASON });
  await runJobs();
  return sourceId;
}

/** Of every table, so that one added later is searched too. */
export async function columnsHolding(pattern: RegExp): Promise<string[]> {
  const tables = database() as unknown as Record<string, { findMany: () => Promise<object[]> }>;
  const columns = new Set<string>();
  for (const name of Object.keys(Prisma.ModelName)) {
    const rows = await tables[name.charAt(0).toLowerCase() + name.slice(1)]!.findMany();
    for (const [column, value] of rows.flatMap(Object.entries)) {
      const text = value instanceof Uint8Array ? Buffer.from(value).toString() : String(value);
      if (pattern.test(text)) columns.add(`${name}.${column}`);
    }
  }
  return [...columns].sort();
}
