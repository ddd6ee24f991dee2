import type { TokenCaller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { sha256 } from "@/lib/text/hash";
import { ACTIVE_MEMBER, toMember, type Member } from "../member";

/** So that a program which only reads does not cost a write with every request. */
const USE_NOTED_EVERY_MS = 60_000;

/** Whoever has shown a token that works. It serves as a caller. */
export interface Bearer extends TokenCaller {
  member: Member;
}

/** Read on every request, so that revoking a token holds at once. */
export async function findBearer(secret: string): Promise<Bearer | null> {
  const db = database();
  const token = await db.token.findFirst({
    where: { secretHash: sha256(secret), actor: ACTIVE_MEMBER },
    include: { actor: true },
  });
  if (!token) return null;

  const { actorId, actor, lastUsedAt } = token;
  if (Date.now() - (lastUsedAt?.getTime() ?? 0) > USE_NOTED_EVERY_MS) {
    await db.token.updateMany({ where: { actorId }, data: { lastUsedAt: new Date() } });
  }
  return { tokenActorId: actorId, member: toMember(actor) };
}
