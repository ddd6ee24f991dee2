import { subHours } from "date-fns/subHours";
import { subMinutes } from "date-fns/subMinutes";
import { z } from "zod";
import { database } from "@/lib/platform/database/client";
import { lockedTransaction } from "@/lib/platform/database/locks";
import type { KeyedRequest } from "@/lib/platform/generated/client";
import { log } from "@/lib/platform/log";
import { KEY_LIFETIME_HOURS } from "./limits";
import { Problem } from "./problem";

/** No keyed request takes this long, so one that has no answer by then died with its server. */
const ABANDONED_AFTER_MINUTES = 5;

export const idempotencyKey = z
  .string()
  .regex(/^[!-~]{1,200}$/, "Use 1 to 200 ASCII characters with no spaces, such as a UUID.")
  .describe("Any text that is new for each request. A retry with the same key is not done twice.");

type Keyed = Pick<KeyedRequest, "actorId" | "key" | "fingerprint">;

/** Returns the earlier request with this key. If there is none, the key is now this request's. */
function claim({ actorId, key, fingerprint }: Keyed): Promise<KeyedRequest | null> {
  const now = new Date();
  const expired = { createdAt: { lt: subHours(now, KEY_LIFETIME_HOURS) } };
  const abandoned = { answer: null, createdAt: { lt: subMinutes(now, ABANDONED_AFTER_MINUTES) } };
  return lockedTransaction(`keys of ${actorId}`, async (tx) => {
    await tx.keyedRequest.deleteMany({ where: { actorId, OR: [expired, abandoned] } });
    const earlier = await tx.keyedRequest.findUnique({ where: { actorId_key: { actorId, key } } });
    if (!earlier) await tx.keyedRequest.create({ data: { actorId, key, fingerprint } });
    return earlier;
  });
}

function answerOf(earlier: KeyedRequest, { fingerprint }: Keyed): unknown {
  if (earlier.fingerprint !== fingerprint) {
    throw new Problem(
      "key-reused",
      "This key came with a different request before. Use a new one.",
    );
  }
  if (earlier.answer === null) {
    const detail = "The first request with this key has not finished. Try again in a moment.";
    throw new Problem("in-progress", detail, { headers: { "Retry-After": "1" } });
  }
  return JSON.parse(earlier.answer);
}

/** Does the work once for a key. Work that fails frees the key, so that it can be tried again. */
export async function once(request: Keyed, work: () => Promise<unknown>): Promise<unknown> {
  const earlier = await claim(request);
  if (earlier) return answerOf(earlier, request);

  const { keyedRequest } = database();
  const answer = await work().catch(async (error: unknown) => {
    await keyedRequest.deleteMany({ where: request });
    throw error;
  });
  // The work is done, and an error now would say that it was not.
  await keyedRequest
    .updateMany({ where: request, data: { answer: JSON.stringify(answer) } })
    .catch((err: unknown) => log.warn({ err }, "The answer to a keyed request was not kept"));
  return answer;
}
