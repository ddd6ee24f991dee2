import { randomUUID } from "node:crypto";
import { requireDelegated } from "@/lib/features/projects/delegation";
import type { Member } from "@/lib/features/projects/member";
import { pathsOf } from "@/lib/features/projects/paths";
import { projectRules } from "@/lib/features/projects/project-rules";
import { writeAsMember } from "@/lib/features/projects/write";
import type { ActiveRun } from "@/lib/features/runs/active-run";
import { modelOf } from "@/lib/features/runs/outside-output";
import { loadDocument } from "@/lib/features/sources/readings";
import { obstacleFor } from "@/lib/features/tasks/access";
import { addDecision } from "@/lib/features/tasks/add-decision";
import {
  recheckWithModel,
  type QuoteToRecheck,
  type Recheck,
} from "@/lib/pipelines/classification/recheck/recheck-quote";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { plural } from "@/lib/text/plural";
import { followAnswer } from "../answer-task";
import { findBatchTask, requireUnderReview, type BatchTask } from "../batch-task";
import { findingsOf, resultOf } from "../quote";
import { ensureModelActor } from "./model-actor";
import { couldNotTell } from "./rechecks-for-model";
import type { RecheckInput } from "./start-model-recheck";

const LONGEST_REASON = 1000;

interface Rechecker {
  actor: Member;
  model: string;
}

/** Null if it has been answered, or a person has taken it, since the run began. */
async function takeable(
  db: Transaction,
  { actor, model }: Rechecker,
  taskId: string,
): Promise<BatchTask | null> {
  requireDelegated(actor, await projectRules(db, actor.projectId));
  const task = await findBatchTask(db, actor, taskId);
  if (task.state !== "open" || obstacleFor(task, actor) || couldNotTell(task, model)) return null;
  await requireUnderReview(db, task);
  return task;
}

async function quoteToRecheck(db: Transaction, task: BatchTask): Promise<QuoteToRecheck> {
  const quote = await db.quote.findUniqueOrThrow({
    where: { id: found(task.quoteId, "quote") },
    include: { distillate: { select: { readingId: true } } },
  });
  return {
    document: await loadDocument(found(quote.distillate.readingId, "admitted source")),
    text: quote.text,
    spans: resultOf(quote)?.match?.spans ?? [],
    findings: findingsOf(quote).map(({ text }) => text),
  };
}

/** Each answer is the model's own decision, stored as it comes, and has the effect of a person's. */
function store(run: ActiveRun, by: Rechecker, asked: BatchTask, recheck: Recheck): Promise<void> {
  return writeAsMember(by.actor, "recheck", async (write) => {
    run.signal.throwIfAborted();
    const task = await takeable(write.tx, by, asked.id);
    if (task?.fingerprint !== asked.fingerprint) return;
    await addDecision(write, task, {
      verdict: recheck.verdict === "cannotTell" ? "skipped" : recheck.verdict,
      note: Array.from(recheck.reason).slice(0, LONGEST_REASON).join(""),
      detail: { model: by.model, runId: run.id },
      requestId: randomUUID(),
    });
    await followAnswer(write, task);
  });
}

export async function runModelRecheck(run: ActiveRun): Promise<void> {
  const { db } = run;
  const { batchId, quoteIds } = run.input as RecheckInput;
  const { model } = modelOf(run).model.settings;
  const rechecker = { model, actor: await run.write((write) => ensureModelActor(write, model)) };
  const where = {
    batchId,
    kind: "recheck",
    quoteId: { in: quoteIds },
  } satisfies Prisma.TaskWhereInput;
  const tasks = await db.task.findMany({ where, select: { id: true }, orderBy: { id: "asc" } });

  for (const [done, { id }] of tasks.entries()) {
    run.report({ step: "Rechecking quotes", done, total: tasks.length });
    const task = await takeable(db, rechecker, id);
    if (!task) continue;
    const recheck = await recheckWithModel(await quoteToRecheck(db, task), modelOf(run));
    await store(run, rechecker, task, recheck);
  }

  await run.finish(async ({ tx, projectId }) => {
    // The summary is for everyone, so it gives no verdicts: a recheck may be reopened.
    const open = await tx.task.count({ where: { ...where, state: "open" } });
    const answered = `${tasks.length - open} of ${plural(tasks.length, "recheck")} answered.`;
    const left = open > 0 ? ` ${plural(open, "is", "are")} left for a person.` : "";
    const link = { label: "Go to the batch", href: pathsOf(projectId).batch(batchId) };
    return { summary: answered + left, link };
  });
}
