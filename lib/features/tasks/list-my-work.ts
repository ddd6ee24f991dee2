import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { takeableBy } from "./access";
import { KIND_ORDER } from "./kinds";

/** What one person can do now in one batch, chapter, source or run. */
export interface Work {
  scope: "batch" | "chapter" | "source" | "run";
  id: string;
  title: string;
  kinds: { kind: TaskKind; count: number }[];
  assigned: number;
  disputed: number;
  /** When its oldest task was raised. */
  since: string;
}

export const listMyWork = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run({ db, actor, projectId }): Promise<{ work: Work[]; more: number; total: number }> {
    const groups = await db.task.groupBy({
      by: ["batchId", "chapterId", "sourceId", "runId", "kind", "state", "assigneeId"],
      where: takeableBy(actor),
      _count: true,
      _min: { createdAt: true },
    });
    const withWork = { projectId, tasks: { some: takeableBy(actor) } };
    const oldest = { where: withWork, orderBy: { createdAt: "asc" }, take: PAGE_SIZE } as const;
    const batches = await db.batch.findMany(oldest);
    const chapters = await db.chapter.findMany(oldest);
    const sources = await db.source.findMany(oldest);
    const runs = await db.run.findMany({ ...oldest, select: { id: true, title: true } });

    const scopeOf = (group: (typeof groups)[number]): string | null =>
      group.batchId ?? group.chapterId ?? group.sourceId ?? group.runId;
    const sum = (some: typeof groups): number =>
      some.reduce((total, group) => total + group._count, 0);
    const workIn = (scope: Work["scope"], id: string, title: string): Work => {
      const own = groups.filter((group) => scopeOf(group) === id);
      const times = own.flatMap((group) => group._min.createdAt?.toISOString() ?? []);
      const kinds = KIND_ORDER.map((kind) => {
        return { kind, count: sum(own.filter((group) => group.kind === kind)) };
      });
      return {
        scope,
        id,
        title,
        kinds: kinds.filter(({ count }) => count > 0),
        assigned: sum(own.filter(({ assigneeId }) => assigneeId === actor.id)),
        disputed: sum(own.filter(({ state }) => state === "disputed")),
        since: times.sort()[0] ?? new Date().toISOString(),
      };
    };
    const work = [
      ...batches.map(({ id, number, name }) => workIn("batch", id, `Batch ${number} · ${name}`)),
      ...chapters.map(({ id, title }) => workIn("chapter", id, title)),
      ...sources.map(({ id, label }) => workIn("source", id, `Source ${label}`)),
      ...runs.map(({ id, title }) => workIn("run", id, title)),
    ].sort((first, second) => {
      const byAssignment = Math.sign(second.assigned) - Math.sign(first.assigned);
      return byAssignment || first.since.localeCompare(second.since);
    });

    const scopes = new Set(groups.map(scopeOf));
    return { work, more: Math.max(0, scopes.size - work.length), total: sum(groups) };
  },
});
