import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { agreedAnswer } from "@/lib/features/tasks/standing";
import { TASK_DETAILS } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import { pageNumber, pageWindow, toPage } from "@/lib/platform/paging";
import { citedIn, detailOf, type Excerpt } from "./claim";
import type { TaxonomyType } from "./taxonomy";

export interface HandedClaim {
  taskId: string;
  chapter: { id: string; title: string };
  label: string;
  text: string;
  cites: string[];
  type: TaxonomyType;
  reason: string;
  excerpt: Pick<Excerpt, "source" | "text"> | null;
  by: string;
  at: string;
}

export async function handedClaims(
  db: Transaction,
  where: { projectId: string; chapterId?: string },
  window: { skip?: number; take?: number } = {},
): Promise<HandedClaim[]> {
  const tasks = await db.task.findMany({
    where: { ...where, verdict: "handed" },
    include: { ...TASK_DETAILS, chapter: { select: { id: true, title: true } } },
    orderBy: [{ chapter: { createdAt: "asc" } }, { claim: { position: "asc" } }, { id: "asc" }],
    ...window,
  });
  return tasks.flatMap(({ id, chapter, claim, decisions, fingerprint }) => {
    const handOff = agreedAnswer(decisions, fingerprint);
    const { type, excerpt } = handOff ? detailOf(handOff) : {};
    if (!chapter || !claim || !handOff || !type) return [];
    return {
      taskId: id,
      chapter,
      label: claim.label,
      text: claim.text,
      cites: citedIn(claim),
      type,
      reason: handOff.note,
      excerpt: excerpt ? { source: excerpt.source, text: excerpt.text } : null,
      by: handOff.actor.name,
      at: handOff.createdAt.toISOString(),
    };
  });
}

export const listLayer2 = projectUseCase({
  permission: "read",
  input: z.object({ page: pageNumber }),
  async run({ db, projectId }, { page }) {
    const rows = await handedClaims(db, { projectId }, pageWindow(page));
    return toPage(rows, page, await db.task.count({ where: { projectId, verdict: "handed" } }));
  },
});
