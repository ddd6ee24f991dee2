import { z } from "zod";
import { projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import type { Prisma } from "@/lib/platform/generated/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { takeableBy } from "./access";
import { WAITING } from "./blindness";
import { KIND_ORDER } from "./kinds";
import { scopeIdOf } from "./task";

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

export interface MyWork {
  work: Work[];
  /** Whether other batches, chapters, sources or runs have work too. */
  hasMore: boolean;
  /** Of the tasks in `work`. */
  total: number;
}

/** Of each kind of scope. All their tasks are counted, so a longer list would be a slower one. */
const MOST_SCOPES = 10;

type Scope = Pick<Work, "scope" | "id" | "title">;

const COLUMNS = {
  batch: "batchId",
  chapter: "chapterId",
  source: "sourceId",
  run: "runId",
} as const;

/** The oldest of each kind that hold such a task, and one more than is shown if there is one. */
async function scopesWith(
  { db, projectId }: ProjectContext,
  tasks: Prisma.TaskWhereInput,
  among?: string[],
): Promise<Scope[][]> {
  const oldest = {
    where: { id: among && { in: among }, projectId, tasks: { some: tasks } },
    take: MOST_SCOPES + 1,
  };
  const batches = await db.batch.findMany({ ...oldest, orderBy: { number: "asc" } });
  const chapters = await db.chapter.findMany({ ...oldest, orderBy: { createdAt: "asc" } });
  const runs = await db.run.findMany({
    ...oldest,
    orderBy: { number: "asc" },
    select: { id: true, title: true },
  });
  // Few of a project's many sources have a task, so these are found from the tasks.
  const flags = await db.task.groupBy({
    by: ["sourceId"],
    where: { AND: [tasks, { kind: "screening" }] },
    orderBy: { _min: { createdAt: "asc" } },
    take: oldest.take,
  });
  const sources = await db.source.findMany({
    where: { id: { in: flags.flatMap(({ sourceId }) => sourceId ?? []) } },
    orderBy: { createdAt: "asc" },
  });
  return [
    batches.map(({ id, number, name }) => ({
      scope: "batch",
      id,
      title: `Batch ${number} · ${name}`,
    })),
    chapters.map(({ id, title }) => ({ scope: "chapter", id, title })),
    sources.map(({ id, label }) => ({ scope: "source", id, title: `Source ${label}` })),
    runs.map(({ id, title }) => ({ scope: "run", id, title })),
  ];
}

/** Found from the tasks, since most batches and chapters hold nothing that was given to this person. */
async function assignedScopes(context: ProjectContext): Promise<Scope[][]> {
  const { db, actor } = context;
  const where = { assigneeId: actor.id, ...WAITING };
  const groups = await db.task.groupBy({ by: ["batchId", "chapterId", "runId"], where });
  if (groups.length === 0) return [];
  const ids = groups.flatMap((group) => scopeIdOf(group) ?? []);
  return scopesWith(context, { ...takeableBy(actor), assigneeId: actor.id }, ids);
}

async function workIn(
  { db, actor }: ProjectContext,
  scope: Work["scope"],
  listed: Scope[],
): Promise<Work[]> {
  const column = COLUMNS[scope];
  const scopes = listed.filter((each) => each.scope === scope);
  if (scopes.length === 0) return [];
  const groups = await db.task.groupBy({
    by: [column, "kind", "state", "assigneeId"],
    where: { [column]: { in: scopes.map(({ id }) => id) }, ...takeableBy(actor) },
    _count: true,
    _min: { createdAt: true },
  });
  const sum = (some: typeof groups): number =>
    some.reduce((total, group) => total + group._count, 0);
  return scopes.map((each) => {
    const own = groups.filter((group) => group[column] === each.id);
    const times = own.flatMap((group) => group._min.createdAt?.toISOString() ?? []);
    const kinds = KIND_ORDER.map((kind) => {
      return { kind, count: sum(own.filter((group) => group.kind === kind)) };
    });
    return {
      ...each,
      kinds: kinds.filter(({ count }) => count > 0),
      assigned: sum(own.filter(({ assigneeId }) => assigneeId === actor.id)),
      disputed: sum(own.filter(({ state }) => state === "disputed")),
      since: times.sort()[0] ?? new Date().toISOString(),
    };
  });
}

export const listMyWork = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run(context): Promise<MyWork> {
    // Work that was given to this person is listed however much older work there is.
    const found = [
      ...(await assignedScopes(context)),
      ...(await scopesWith(context, takeableBy(context.actor))),
    ];
    const shown = found.flatMap((scopes) => scopes.slice(0, MOST_SCOPES));
    const listed = new Map(shown.map((scope) => [scope.id, scope]));

    const work: Work[] = [];
    for (const scope of Object.keys(COLUMNS) as Work["scope"][]) {
      work.push(...(await workIn(context, scope, [...listed.values()])));
    }
    work.sort((first, second) => {
      const byAssignment = Math.sign(second.assigned) - Math.sign(first.assigned);
      return byAssignment || first.since.localeCompare(second.since);
    });
    return {
      work,
      hasMore: found.flat().some(({ id }) => !listed.has(id)),
      total: work.flatMap(({ kinds }) => kinds).reduce((total, { count }) => total + count, 0),
    };
  },
});
