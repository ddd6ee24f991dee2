import type { Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Transaction } from "@/lib/platform/database/client";
import { Refusal } from "@/lib/platform/refusal";

/**
 * Undoes what a file became, and says what it did. Null means that nothing of the file was in use.
 * It refuses where that would erase someone's work.
 */
export type TakeBack = (write: MemberWrite) => Promise<string | null>;

/** Otherwise anyone could remove a colleague's file by uploading a copy and correcting that. */
export function requireOwn(version: { actorId: string }, actor: Member): void {
  if (version.actorId === actor.id || may(actor, "admit")) return;
  throw new Refusal("forbidden", "Someone else uploaded this file first. Ask a coordinator.");
}

/** Not a count: Prisma splits a list that is too long for one statement only when it finds rows. */
export async function hasComments(db: Transaction, subjects: { id: string }[]): Promise<boolean> {
  const subjectId = { in: subjects.map(({ id }) => id) };
  const comments = await db.comment.findMany({ where: { subjectId }, select: { id: true } });
  return comments.length > 0;
}
