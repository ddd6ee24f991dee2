import { z } from "zod";
import { allCategories, categoryName } from "@/lib/checks/chapter/manual-pass";
import { projectChapterRules } from "@/lib/features/projects/chapter-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { KIND_ORDER } from "@/lib/features/tasks/kinds";
import {
  countStandings,
  lastDecisionOf,
  standingFor,
  type Queue,
  type QueueItem,
} from "@/lib/features/tasks/queue";
import { linkedTask, queueWindow } from "@/lib/features/tasks/queue-window";
import { liveDecisions } from "@/lib/features/tasks/standing";
import { type Task } from "@/lib/features/tasks/task";
import { outcomeOf } from "@/lib/features/tasks/verdicts";
import type { Transaction } from "@/lib/platform/database/client";
import { selectRows } from "@/lib/platform/database/rows";
import type { Claim } from "@/lib/platform/generated/client";
import { plural } from "@/lib/text/plural";
import { awaitsCitations, findChapter } from "../chapter";
import { describeCitation, idsIn, wordingOf } from "../claim";
import { storedEvidence } from "../evidence";

const WAITING_FOR: Partial<Record<Task["kind"], string>> = {
  judgement: "waits for a verdict",
  suggestion: "the expert suggests a change",
  question: "the expert has a question",
};

function describeSupport(claim: Claim): string {
  const concern = storedEvidence(claim)?.concerns.find(({ isSerious }) => isSerious);
  if (concern) return `check “${concern.words}”`;
  return `support ${Math.floor((claim.support ?? 0) * 100)}%`;
}

function describeTask({ kind, state, verdict, decisions }: Task, claim: Claim): string {
  if (state === "disputed") return "two people disagree";
  if (verdict) return outcomeOf(kind, verdict);
  if (kind === "gap") return describeCitation(claim);
  if (kind === "support") return describeSupport(claim);
  const raised = liveDecisions(decisions).findLast((decision) => decision.verdict === "raised");
  return WAITING_FOR[kind] ?? raised?.note ?? "";
}

async function sizesOfCategories(db: Transaction, chapterId: string): Promise<Map<string, number>> {
  const claims = await selectRows(db, "Claim", { chapterId, droppedAt: null }, ["categories"]);
  const sizes = new Map<string, number>();
  for (const key of claims.flatMap(({ categories }) => idsIn(categories))) {
    sizes.set(key, (sizes.get(key) ?? 0) + 1);
  }
  return sizes;
}

/** The expert's desk holds the verdicts, and the lead's holds all else. */
export const getChapterQueue = projectUseCase({
  permission: "read",
  input: z.object({
    chapterId: id,
    taskId: linkedTask,
    desk: z.enum(["lead", "expert"]).default("lead"),
  }),
  async run({ db, actor, projectId }, { chapterId, desk, taskId: linkedId }): Promise<Queue> {
    const chapter = await findChapter(db, projectId, chapterId);
    const kind = desk === "expert" ? "judgement" : ({ not: "judgement" } as const);
    const { tasks: stored, unlisted } = await queueWindow(db, actor, {
      where: { chapterId, kind, state: { not: "retired" } },
      orderBy: [{ claim: { position: "asc" } }],
      taskId: linkedId,
    });
    const claims = await db.claim.findMany({
      where: { id: { in: stored.flatMap(({ claimId }) => claimId ?? []) } },
    });
    const claimWith = new Map<string | null, Claim>(claims.map((claim) => [claim.id, claim]));
    const tasks = stored.map((task) => ({ ...task, claim: claimWith.get(task.claimId) ?? null }));
    const sizes = await sizesOfCategories(db, chapterId);
    const { categories } = await projectChapterRules(db, projectId);
    const categoryKeys = allCategories(categories).map(({ key }) => key);

    type Listed = (typeof tasks)[number];
    const rankInKind = ({ kind: own, claim, category }: Listed): number => {
      if (category !== null) return categoryKeys.indexOf(category);
      // A correction raises the score. Its claim is done with, so it goes to the top.
      return own === "support" && claim?.change === null ? (claim.support ?? 0) : -1;
    };
    const wordsFor = (task: Listed): Pick<QueueItem, "title" | "caption"> => {
      const { claim, category, verdict } = task;
      if (claim)
        return {
          title: wordingOf(claim),
          caption: `${claim.label} · ${describeTask(task, claim)}`,
        };
      const count = plural(sizes.get(category ?? "") ?? 0, "claim");
      return {
        title: categoryName(category ?? ""),
        caption: verdict ? `${count} · signed` : count,
      };
    };
    const items = tasks
      .toSorted((one, other) => {
        const byKind = KIND_ORDER.indexOf(one.kind) - KIND_ORDER.indexOf(other.kind);
        const byPlace = (one.claim?.position ?? 0) - (other.claim?.position ?? 0);
        return byKind || rankInKind(one) - rankInKind(other) || byPlace;
      })
      .map((task): QueueItem => {
        const { id: taskId, verdict } = task;
        return {
          taskId,
          kind: task.kind,
          verdict,
          standing: standingFor(task, actor),
          ...wordsFor(task),
        };
      });

    const isUncited = desk === "lead" && awaitsCitations(chapter);
    return {
      title: chapter.title,
      items,
      counts: countStandings(
        items.map(({ standing }) => standing),
        unlisted,
      ),
      isCut: unlisted !== undefined,
      notes: isUncited
        ? { gap: "The chapter cites nothing. Start from the suggested citations on its page." }
        : {},
      lastDecision: lastDecisionOf(tasks, actor),
    };
  },
});
