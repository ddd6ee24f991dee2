// What the fixtures' maker and their test share: the example's review, and what is read from it.
import { database } from "@/lib/platform/database/client";
import { sha256 } from "@/lib/text/hash";
import { chapterReviewOf } from "@/tests/support/chapter-review";
import { actingAs, runJobs, type TestProject } from "@/tests/support/project";
import { bytesOf, reviewOf, type Review } from "@/tests/support/review";

export const FILES = {
  database: "quotegate.db.gz",
  secret: "secret.txt",
  key: "key.pem",
  facts: "facts.json",
  batchReceipt: "batch.receipt.zip",
  chapterReceipt: "chapter.receipt.zip",
};

export const ROLES = ["coordinator", "lead", "expert", "reviewer", "viewer"] as const;

export const PROJECTS = { finished: "Finished garden", begun: "Garden under review" };

/** The project of this name, with its one batch and its one chapter. */
export async function openGarden(name: string) {
  const db = database();
  const { id: projectId } = await db.project.findFirstOrThrow({ where: { name } });
  const project = { projectId } as TestProject;
  for (const role of ROLES) {
    const account = await db.account.findUniqueOrThrow({ where: { email: `${role}@example.org` } });
    const actor = await db.actor.findFirstOrThrow({ where: { projectId, accountId: account.id } });
    const person = { ...account, accountId: account.id, memberId: actor.id };
    project[role] = { ...person, ...actingAs({ accountId: account.id }, projectId) };
  }
  const batch = await db.batch.findFirstOrThrow({ where: { projectId, number: 1 } });
  const chapter = await db.chapter.findFirstOrThrow({ where: { projectId } });
  return { batch: reviewOf(project, batch.id), chapter: chapterReviewOf(project, chapter.id) };
}

export type Garden = Awaited<ReturnType<typeof openGarden>>;

/** Mends one fault that the machine found. False if none is left. */
export async function mendOne({ coordinator, openTasks }: Review): Promise<boolean> {
  const [task] = [...(await openTasks("repair")), ...(await openTasks("locator"))];
  if (!task) return false;
  const { quote } = await coordinator.getQuoteCard(task);
  if (quote?.result?.repair) await coordinator.repairQuote(task);
  else await coordinator.removeQuote({ ...task, note: "The source has nothing like it." });
  return true;
}

/** From wherever they stand to the batch's approval and the chapter's sign-off. */
export async function finishGarden({ batch, chapter }: Garden): Promise<void> {
  const { coordinator } = batch;
  await runJobs();
  for (let mended = 0; mended < 20 && (await mendOne(batch)); mended += 1) await runJobs();
  for (const task of await batch.openTasks("warning")) await coordinator.acceptWarning(task);
  for (const task of await batch.openTasks("structure")) {
    await coordinator.waive({ ...task, note: "This source leads nowhere." });
  }
  await batch.confirmAndApprove();

  await chapter.correct(await chapter.flag("C2"), "Mulch may keep the fruit from splitting.");
  await chapter.reject(await chapter.gap("C5"));
  await chapter.handOn("C7");
  await chapter.closeLayer1();
  await chapter.judge("C7", "accurate");
  await chapter.signOff();
}

/** What a person would miss if it changed. It holds none of the product's own wording. */
export async function factsOf({ batch, chapter }: Garden) {
  const { viewer, projectId } = batch;
  const db = database();
  const { rows: sources } = await viewer.listSources({ page: 1 });
  const labels = sources.map(({ label }) => label).sort();
  const originals = await db.uploadFile.findMany({ where: { upload: { projectId } } });
  const files: Record<string, string> = {};
  for (const { id: uploadFileId, path } of originals) {
    files[path] = sha256(await bytesOf(await viewer.uploadedFile({ uploadFileId })));
  }
  const decisions = await db.decision.findMany({
    where: { task: { projectId } },
    include: { task: true, actor: true },
    orderBy: { sequence: "asc" },
  });
  return {
    sources: labels,
    files,
    distillates: await Promise.all(labels.map(async (label) => sha256(await batch.text(label)))),
    batches: (await viewer.listBatches({ page: 1 })).rows.map(({ name, status }) => [name, status]),
    decisions: decisions.map(({ task, actor, verdict }) => `${actor.name} ${task.kind} ${verdict}`),
    chapterStage: (await db.chapter.findFirstOrThrow({ where: { projectId } })).stage,
    correctedChapter: sha256(await chapter.corrected()),
    claims: (await chapter.rows()).map(({ label }) => label),
    runs: (await viewer.listRuns({ page: 1 })).rows.map(({ kind, state }) => `${kind} ${state}`),
    chain: await viewer.verifyAuditLog(),
  };
}
