// Where each token's requests are counted.
import { LRUCache } from "lru-cache";
import { database } from "@/lib/platform/database/client";
import { isPostgresql } from "@/lib/platform/database/location";
import type { RateLimit } from "@/lib/platform/generated/client";

const MOST_TOKENS_AT_ONCE = 10_000;

/** On globalThis, because each of Next's bundles holds its own copy of this module. */
function windows(): LRUCache<string, RateLimit> {
  const shared = globalThis as { quotegateRateWindows?: LRUCache<string, RateLimit> };
  shared.quotegateRateWindows ??= new LRUCache({ max: MOST_TOKENS_AT_ONCE });
  return shared.quotegateRateWindows;
}

/** SQLite has one server, and a count in its file would make every read wait for the disk. */
function countInMemory(fresh: RateLimit, now: Date): RateLimit {
  const last = windows().get(fresh.key);
  const window = last && last.resetsAt > now ? { ...last, count: last.count + 1 } : fresh;
  windows().set(fresh.key, window);
  return window;
}

/** One statement, so that no server's request is missed. */
async function countAcrossServers({ key, resetsAt }: RateLimit, now: Date): Promise<RateLimit> {
  const [window] = await database().$queryRaw<[RateLimit]>`
    INSERT INTO "RateLimit" AS last ("key", "count", "resetsAt") VALUES (${key}, 1, ${resetsAt})
    ON CONFLICT ("key") DO UPDATE SET
      "count" = CASE WHEN last."resetsAt" > ${now} THEN last."count" + 1 ELSE 1 END,
      "resetsAt" = CASE WHEN last."resetsAt" > ${now} THEN last."resetsAt" ELSE excluded."resetsAt" END
    RETURNING "key", "count", "resetsAt"`;
  return window;
}

/** Adds one to the token's window, or begins a new one of this many seconds. */
export function countRequest(actorId: string, now: number, seconds: number): Promise<RateLimit> {
  const fresh = { key: `token:${actorId}`, count: 1, resetsAt: new Date(now + seconds * 1000) };
  const count = isPostgresql() ? countAcrossServers : countInMemory;
  return Promise.resolve(count(fresh, new Date(now)));
}
