import { z } from "zod";
import type { Member } from "@/lib/features/projects/member";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { isBarredFromRecheck } from "@/lib/features/tasks/access";
import { quotesHiddenFrom, visibleTo, withoutVerdict } from "@/lib/features/tasks/blindness";
import { KIND_ORDER } from "@/lib/features/tasks/kinds";
import {
  countStandings,
  lastDecisionOf,
  standingFor,
  type Queue,
  type QueueItem,
} from "@/lib/features/tasks/queue";
import { linkedTask, queueWindow } from "@/lib/features/tasks/queue-window";
import { type Task } from "@/lib/features/tasks/task";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import { found } from "@/lib/platform/refusal";
import { findBatch, standingApproval } from "./batch";
import { MENDING_KINDS } from "./plan-quote-tasks";
import { resultOf } from "./quote";
import { summarise } from "./quote-wording";

/** Made once: `localeCompare` with options makes one at every call. */
const BY_NUMBER = new Intl.Collator("en", { numeric: true });

function labelOf({ quote, distillate }: Task): string {
  return (quote?.distillate ?? distillate)?.source.label ?? "";
}

function inReadingOrder(first: Task, second: Task): number {
  return (
    KIND_ORDER.indexOf(first.kind) - KIND_ORDER.indexOf(second.kind) ||
    BY_NUMBER.compare(labelOf(first), labelOf(second)) ||
    (first.quote?.line ?? 0) - (second.quote?.line ?? 0)
  );
}

function whatIsOpen({ kind, state, quote }: Task): string | null {
  if (state === "disputed") return "two people disagree";
  if (!quote || !MENDING_KINDS.some((mending) => mending === kind)) return null;
  const result = resultOf(quote);
  if (kind === "repair")
    return result?.status === "pass" ? "failed the spot-check" : summarise(result);
  if (kind === "locator") return summarise(result);
  return kind === "warning" ? (result?.warnings[0]?.label ?? null) : null;
}

function toItem(task: Task, member: Member): QueueItem {
  const { verdict } = task;
  const answered = verdict ? VERDICTS[verdict].outcome : "answer hidden for now";
  const detail = task.state === "done" ? answered : whatIsOpen(task);
  return {
    taskId: task.id,
    kind: task.kind,
    standing: standingFor(task, member),
    verdict,
    isUncheckable: task.quote?.status === "uncheckable",
    title: task.quote?.text ?? `Distillate of ${labelOf(task)}`,
    caption: detail ? `${labelOf(task)} · ${detail}` : labelOf(task),
  };
}

export const getBatchQueue = projectUseCase({
  permission: "read",
  input: z.object({ batchId: id, taskId: linkedTask }),
  async run({ db, actor, projectId }, { batchId, taskId }): Promise<Queue> {
    const batch = found(await db.batch.findFirst({ where: { id: batchId, projectId } }), "batch");
    const { tasks: stored, unlisted } = await queueWindow(db, actor, {
      where: { batchId, state: { not: "retired" }, ...visibleTo(actor) },
      orderBy: [{ quote: { distillate: { source: { key: "asc" } } } }, { quote: { line: "asc" } }],
      taskId,
    });
    const quoteIds = stored.flatMap(({ quoteId }) => quoteId ?? []);
    const hidden = await quotesHiddenFrom(db, actor, { id: { in: quoteIds } });
    const isUnderReview =
      stored.some(({ state }) => state === "open") ||
      !standingApproval(await findBatch(db, projectId, batchId));
    const tasks = stored.map((task) =>
      hidden.has(task.quoteId ?? "") ? withoutVerdict(task) : task,
    );

    // Which quotes a colleague is rechecking is not shown to those who handled them.
    const isElsewhere = (task: Task): boolean =>
      task.state === "open" && isBarredFromRecheck(task, actor.id);
    const elsewhere = tasks.filter(isElsewhere).length;
    const listed = tasks.filter((task) => !isElsewhere(task)).sort(inReadingOrder);

    const notes: Queue["notes"] = {};
    if (elsewhere > 0) {
      notes.recheck = `${unlisted ? "At least " : ""}${elsewhere} for a second person, since you uploaded, repaired or spot-checked ${elsewhere === 1 ? "it" : "them"}.`;
    }
    if ((await db.drawRound.count({ where: { batchId } })) === 0) {
      notes.spotCheck = "Samples are drawn at random once the machine’s checks pass.";
    }
    return {
      title: `Batch ${batch.number} · ${batch.name}`,
      items: listed.map((task) => toItem(task, actor)),
      counts: countStandings(
        tasks.map((task) => standingFor(task, actor)),
        unlisted,
      ),
      isCut: unlisted !== undefined,
      notes,
      lastDecision: isUnderReview ? lastDecisionOf(tasks, actor) : null,
    };
  },
});
