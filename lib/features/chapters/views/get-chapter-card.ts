import { z } from "zod";
import { allCategories, categoryName } from "@/lib/checks/chapter/manual-pass";
import { projectChapterRules } from "@/lib/features/projects/chapter-rules";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { liveDecisions } from "@/lib/features/tasks/standing";
import { WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import { type Task } from "@/lib/features/tasks/task";
import { viewTask, type TaskView } from "@/lib/features/tasks/task-view";
import { found } from "@/lib/platform/refusal";
import { isFlagKind } from "../flag-kinds";
import { suggestionFor, type SuggestionView } from "../suggestions/suggestion";
import { detailOf, lastLabel } from "../outcomes";
import type { Checks, TaxonomyType } from "../taxonomy";
import { toClaimRow, type ClaimRow } from "./claim-row";
import { viewClaim, type ClaimView } from "./claim-view";
import { inCategory } from "./list-claims";

export interface ClaimCard extends ClaimView {
  subject: "claim";
  task: TaskView;
  /** As it was last saved on this flag. */
  label: { type: TaxonomyType; reason: string; checks: Checks } | null;
  /** What was said in raising this task: a person's flag, or the expert's question. */
  raised: { by: string; note: string } | null;
  /** A model's, for a flag. It is never part of `label`. */
  suggestion: SuggestionView | null;
}

/** One category of the manual pass. */
export interface CategoryCard {
  subject: "category";
  task: TaskView;
  name: string;
  hint: string;
  /** The least supported first. */
  claims: ClaimRow[];
}

export type ChapterCard = ClaimCard | CategoryCard;

async function categoryCard(
  { db, projectId }: ProjectContext,
  { chapterId, category }: Task,
): Promise<Omit<CategoryCard, "task">> {
  const key = found(category, "task");
  const { categories } = await projectChapterRules(db, projectId);
  const claims = await db.claim.findMany({
    where: { chapterId: found(chapterId, "task"), droppedAt: null, ...inCategory(key) },
    include: { tasks: WITH_DECISIONS },
    orderBy: [{ support: { sort: "asc", nulls: "first" } }, { position: "asc" }],
  });
  return {
    subject: "category",
    name: categoryName(key),
    hint: allCategories(categories).find((each) => each.key === key)?.hint ?? "",
    claims: claims.map((claim) => toClaimRow(claim, { isChecked: true })),
  };
}

function raisedBy({ kind, decisions }: Task, view: TaskView): ClaimCard["raised"] {
  if (kind === "question") {
    const asked = view.history.findLast(({ verdict }) => verdict === "returned");
    return asked ? { by: asked.who, note: asked.text } : null;
  }
  const flagged = liveDecisions(decisions).findLast(({ verdict }) => verdict === "raised");
  return flagged?.note ? { by: flagged.actor.name, note: flagged.note } : null;
}

export const getChapterCard = projectUseCase({
  permission: "read",
  input: z.object({ taskId: id }),
  async run(context, { taskId }): Promise<ChapterCard> {
    const { db, actor, projectId } = context;
    const task = await findTask(db, projectId, taskId);
    if (task.claimId === null) {
      return { ...(await categoryCard(context, task)), task: await viewTask(db, actor, task) };
    }
    const view = await viewTask(db, actor, task);
    const labelled = lastLabel(task);
    const { type, checks = {} } = labelled ? detailOf(labelled) : {};
    return {
      ...(await viewClaim(context, task.claimId)),
      subject: "claim",
      task: view,
      label: labelled && type ? { type, checks, reason: labelled.note } : null,
      raised: raisedBy(task, view),
      suggestion: isFlagKind(task.kind) ? await suggestionFor(db, task.claimId) : null,
    };
  },
});
