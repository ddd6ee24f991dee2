import type { Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import type { MemberWrite } from "@/lib/features/projects/write";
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
