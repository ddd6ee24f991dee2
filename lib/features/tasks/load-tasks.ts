// Loads what `TASK_DETAILS` includes, for the requests that reviewers make all day. Prisma sends a
// statement for each of its twenty relations, even those that are empty, and this sends one or two.
import type { Transaction } from "@/lib/platform/database/client";
import { query } from "@/lib/platform/database/direct";
import {
  Prisma,
  type Decision,
  type Quote,
  type Task as TaskRow,
} from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { TASK_DETAILS, type Task } from "./task";

/** Well under the number of values that either database takes in one statement. */
const IDS_A_STATEMENT = 5000;

/** A joined column is null, whatever its type says, when the task has nothing to join. */
interface Row extends TaskRow {
  decisionCount: number;
  holderName: string;
  sourceLabel: string;
  claimLabel: string;
  quoteOrigin: Quote["origin"];
  quoteStatus: Quote["status"];
  quoteLine: number;
  quoteNumber: number;
  quoteText: string;
  quoteResult: string | null;
  quoteDistillateId: string;
  handlerIds: string | null;
}

function rowsOf(db: Transaction, ids: string[]): Promise<Row[]> {
  return query(
    db,
    Prisma.sql`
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
    WHERE t."id" IN (${Prisma.join(ids)})`,
  );
}

function quoteOf(row: Row): Task["quote"] {
  const { quoteId } = row;
  if (quoteId === null) return null;
  return {
    origin: row.quoteOrigin,
    status: row.quoteStatus,
    line: row.quoteLine,
    number: row.quoteNumber,
    text: row.quoteText,
    result: row.quoteResult,
    distillateId: row.quoteDistillateId,
    distillate: { source: { label: row.sourceLabel } },
    handlers: row.handlerIds?.split(" ").map((actorId) => ({ quoteId, actorId })) ?? [],
  };
}

/** Column by column, which is many times quicker than taking the joined ones out of the row. */
function toTask(row: Row): Task {
  return {
    id: row.id,
    projectId: row.projectId,
    kind: row.kind,
    batchId: row.batchId,
    chapterId: row.chapterId,
    sourceId: row.sourceId,
    distillateId: row.distillateId,
    quoteId: row.quoteId,
    claimId: row.claimId,
    category: row.category,
    sourceFlagId: row.sourceFlagId,
    runId: row.runId,
    findingId: row.findingId,
    fingerprint: row.fingerprint,
    cause: row.cause,
    state: row.state,
    verdict: row.verdict,
    assigneeId: row.assigneeId,
    leaseHolderId: row.leaseHolderId,
    leaseExpiresAt: row.leaseExpiresAt,
    createdAt: row.createdAt,
    leaseHolder: row.leaseHolderId === null ? null : { name: row.holderName },
    distillate: row.distillateId === null ? null : { source: { label: row.sourceLabel } },
    claim: row.claimId === null ? null : { label: row.claimLabel },
    quote: quoteOf(row),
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
  const decisions = await query<Decision & { actorName: string }>(
    db,
    Prisma.sql`
      SELECT d.*, a."name" AS "actorName" FROM "Decision" d JOIN "Actor" a ON a."id" = d."actorId"
      WHERE d."taskId" IN (${Prisma.join(ids)}) ORDER BY d."sequence"`,
  );
  for (const { actorName, ...decision } of decisions) {
    tasks.get(decision.taskId)?.decisions.push({ actor: { name: actorName }, ...decision });
  }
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
    for (const row of rows) {
      tasks.set(row.id, toTask(row));
      if (row.decisionCount > 0) decidedIds.push(row.id);
    }
    await addDecisions(db, tasks, decidedIds);
    await addRareDetails(db, tasks);
    loaded.push(...some.flatMap((id) => tasks.get(id) ?? []));
  }
  return loaded;
}

export async function findTasks(
  db: Transaction,
  selection: Pick<Prisma.TaskFindManyArgs, "where" | "orderBy">,
): Promise<Task[]> {
  const tasks = await db.task.findMany({ ...selection, select: { id: true } });
  return loadTasks(
    db,
    tasks.map(({ id }) => id),
  );
}

export async function findTask(db: Transaction, projectId: string, id: string): Promise<Task> {
  const [task] = await loadTasks(db, [id]);
  return found(task?.projectId === projectId ? task : null, "task");
}
