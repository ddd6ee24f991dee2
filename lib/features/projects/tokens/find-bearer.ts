import { setTimeout as sleep } from "node:timers/promises";
import type { TokenCaller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { log } from "@/lib/platform/log";
import { sha256 } from "@/lib/text/hash";
import { ACTIVE_MEMBER, toMember, type Member } from "../member";

/** So that a program which only reads does not cost a write with every request. */
const USE_NOTED_EVERY_MS = 60_000;
const MOST_WAIT_TO_NOTE_MS = 1_000;

/** Whoever has shown a token that works. It serves as a caller. */
export interface Bearer extends TokenCaller {
  member: Member;
}

/** A token must still be able to read while the disk is full or the database is locked. */
async function noteUse(actorId: string): Promise<void> {
  const noted = database()
    .token.updateMany({ where: { actorId }, data: { lastUsedAt: new Date() } })
    .catch((err: unknown) => log.warn({ err }, "A token's use was not noted"));
  await Promise.race([noted, sleep(MOST_WAIT_TO_NOTE_MS, undefined, { ref: false })]);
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
  if (Date.now() - (lastUsedAt?.getTime() ?? 0) > USE_NOTED_EVERY_MS) await noteUse(actorId);
  return { tokenActorId: actorId, member: toMember(actor) };
}
