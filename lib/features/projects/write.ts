import { appendEvent, type Author } from "@/lib/features/audit/append-event";
import type { NewEvent } from "@/lib/features/audit/events";
import { database, type Transaction } from "@/lib/platform/database/client";
import { query } from "@/lib/platform/database/direct";
import { inLine } from "@/lib/platform/database/waiting-line";
import { Prisma } from "@/lib/platform/generated/client";
import type { JobLane } from "@/lib/platform/generated/enums";
import { enqueueJob, wakeJobs } from "@/lib/platform/jobs/queue";
import { Refusal } from "@/lib/platform/refusal";
import { findMember, requirePermission, type Member } from "./member";
import { isAllowedWhileArchived, type Permission } from "./permissions";

/** An open transaction that holds a project's lock. Check and compute before opening one. */
export interface Write {
  tx: Transaction;
  projectId: string;
  isArchived: boolean;
  /** Appends to the audit log and returns the event's sequence number. */
  record: (event: NewEvent) => Promise<number>;
  /** For what follows from a change without anyone choosing it, such as a draw. */
  recordAsServer: (event: NewEvent) => Promise<number>;
  /** The job is stored with this transaction and starts once it commits. */
  enqueue: (kind: string, payload: object, lane?: JobLane) => Promise<string>;
}

export type RecordedWrite = Pick<Write, "tx" | "projectId" | "record">;

export interface MemberWrite extends Write {
  actor: Member;
}

function serverOf(projectId: string): Author {
  return { projectId, actorId: null, role: "server" };
}

async function withProjectLock<Result>(
  projectId: string,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const jobIds: string[] = [];
  const locked = async (tx: Transaction): Promise<Result> => {
    const [project] = await query<{ archivedAt: Date | null }>(
      tx,
      Prisma.sql`
        UPDATE "Project" SET "revision" = "revision" + 1 WHERE "id" = ${projectId}
        RETURNING "archivedAt"`,
    );
    const recordAsServer = (event: NewEvent): Promise<number> =>
      appendEvent(tx, serverOf(projectId), event);
    const enqueue: Write["enqueue"] = async (kind, payload, lane) => {
      const jobId = await enqueueJob(tx, { projectId, kind, payload, lane });
      jobIds.push(jobId);
      return jobId;
    };
    const isArchived = Boolean(project?.archivedAt);
    return work({ tx, projectId, isArchived, record: recordAsServer, recordAsServer, enqueue });
  };
  const result = await inLine(projectId, () => database().$transaction(locked));
  if (jobIds.length > 0) wakeJobs();
  return result;
}

/** For work that no person asked for by name, such as checking again after a source changed. */
export const writeAsServer = withProjectLock;

export function archivedRefusal(): Refusal {
  return new Refusal("conflict", "This project is archived. A coordinator can restore it.");
}

/** Membership is read again under the lock, so that nobody writes after their removal. */
export function writeAsMember<Result>(
  { id, projectId }: Pick<Member, "id" | "projectId">,
  permission: Permission,
  work: (write: MemberWrite) => Promise<Result>,
): Promise<Result> {
  return withProjectLock(projectId, async (write) => {
    const actor = await findMember(write.tx, projectId, { id });
    const author = { projectId, actorId: id, role: requirePermission(actor, permission) };
    if (write.isArchived && !isAllowedWhileArchived(permission)) throw archivedRefusal();
    return work({ ...write, actor, record: (event) => appendEvent(write.tx, author, event) });
  });
}
