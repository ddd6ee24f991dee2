// Loads what `TASK_DETAILS` includes, for the requests that reviewers make all day. Prisma sends a
// statement for each of its twenty relations, even those that are empty, and this sends one or two.
import type { Transaction } from "@/lib/platform/database/client";
import { Prisma, type Quote, type Task as TaskRow } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { TASK_DETAILS, type Task } from "./task";

/** Well under the number of values that either database takes in one statement. */
const IDS_A_STATEMENT = 5000;

/** The two databases give whole numbers in different types. */
type Whole = number | bigint;

/** A joined column is null, whatever its type says, when the task has nothing to join. */
interface Row extends TaskRow {
  decisionCount: Whole;
  holderName: string;
  sourceLabel: string;
  claimLabel: string;
  quoteOrigin: Quote["origin"];
  quoteStatus: Quote["status"];
  quoteLine: Whole;
  quoteNumber: Whole;
  quoteText: string;
  quoteResult: string | null;
  quoteDistillateId: string;
  handlerIds: string | null;
}

function rowsOf(db: Transaction, ids: string[]): Promise<Row[]> {
  return db.$queryRaw<Row[]>`
    SELECT t.*, holder."name" AS "holderName", s."label" AS "sourceLabel", c."label" AS "claimLabel",
      q."origin" AS "quoteOrigin", q."status" AS "quoteStatus", q."line" AS "quoteLine",
      q."number" AS "quoteNumber", q."text" AS "quoteText", q."result" AS "quoteResult",
      q."distillateId" AS "quoteDistillateId",
      (SELECT string_agg("actorId", ' ') FROM "QuoteHandler" WHERE "quoteId" = q."id") AS "handlerIds",
      (SELECT count(*) FROM "Decision" WHERE "taskId" = t."id") AS "decisionCount"
    FROM "Task" t
    LEFT JOIN "Actor" holder ON holder."id" = t."leaseHolderId"
    LEFT JOIN "Claim" c ON c."id" = t."claimId"
    LEFT JOIN "Quote" q ON q."id" = t."quoteId"
    LEFT JOIN "Distillate" d ON d."id" = coalesce(q."distillateId", t."distillateId")
    LEFT JOIN "Source" s ON s."id" = d."sourceId"
    WHERE t."id" IN (${Prisma.join(ids)})`;
}

function toTask(row: Omit<Row, "decisionCount">): Task {
  const { holderName, sourceLabel, claimLabel, handlerIds, ...rest } = row;
  const {
    quoteOrigin,
    quoteStatus,
    quoteLine,
    quoteNumber,
    quoteText,
    quoteResult,
    quoteDistillateId,
    ...task
  } = rest;
  const { quoteId } = task;
  const distillate = { source: { label: sourceLabel } };
  return {
    ...task,
    leaseHolder: task.leaseHolderId === null ? null : { name: holderName },
    distillate: task.distillateId === null ? null : distillate,
    claim: task.claimId === null ? null : { label: claimLabel },
    quote:
      quoteId === null
        ? null
        : {
            origin: quoteOrigin,
            status: quoteStatus,
            line: Number(quoteLine),
            number: Number(quoteNumber),
            text: quoteText,
            result: quoteResult,
            distillateId: quoteDistillateId,
            distillate,
            handlers: handlerIds?.split(" ").map((actorId) => ({ quoteId, actorId })) ?? [],
          },
    decisions: [],
    assignee: null,
    finding: null,
    sourceFlag: null,
  };
}

async function addDecisions(
  db: Transaction,
  tasks: Map<string, Task>,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return;
  const decisions = await db.decision.findMany({
    where: { taskId: { in: ids } },
    ...TASK_DETAILS.decisions,
  });
  for (const decision of decisions) tasks.get(decision.taskId)?.decisions.push(decision);
}

/** Few tasks have any of these, so they are left to Prisma. */
async function addRareDetails(db: Transaction, tasks: Map<string, Task>): Promise<void> {
  const ids = [...tasks.values()].flatMap(({ id, assigneeId, findingId, sourceFlagId }) => {
    return (assigneeId ?? findingId ?? sourceFlagId) ? id : [];
  });
  if (ids.length === 0) return;
  const { assignee, finding, sourceFlag } = TASK_DETAILS;
  const select = { id: true, assignee, finding, sourceFlag };
  for (const details of await db.task.findMany({ where: { id: { in: ids } }, select })) {
    Object.assign(tasks.get(details.id) ?? {}, details);
  }
}

/** In the order of `ids`, whichever project they are in. One that is not there is left out. */
export async function loadTasks(db: Transaction, ids: string[]): Promise<Task[]> {
  const loaded: Task[] = [];
  for (let start = 0; start < ids.length; start += IDS_A_STATEMENT) {
    const some = ids.slice(start, start + IDS_A_STATEMENT);
    const rows = await rowsOf(db, some);
    const tasks = new Map<string, Task>();
    const decidedIds: string[] = [];
    for (const { decisionCount, ...row } of rows) {
      tasks.set(row.id, toTask(row));
      if (decisionCount > 0) decidedIds.push(row.id);
    }
    await addDecisions(db, tasks, decidedIds);
    await addRareDetails(db, tasks);
    loaded.push(...some.flatMap((id) => tasks.get(id) ?? []));
  }
  return loaded;
}

export async function findTasks(
  db: Transaction,
  query: Pick<Prisma.TaskFindManyArgs, "where" | "orderBy">,
): Promise<Task[]> {
  const tasks = await db.task.findMany({ ...query, select: { id: true } });
  return loadTasks(
    db,
    tasks.map(({ id }) => id),
  );
}

export async function findTask(db: Transaction, projectId: string, id: string): Promise<Task> {
  const [task] = await loadTasks(db, [id]);
  return found(task?.projectId === projectId ? task : null, "task");
}
