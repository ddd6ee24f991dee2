import { setTimeout as sleep } from "node:timers/promises";
import { database } from "@/lib/platform/database/client";
import { log } from "@/lib/platform/log";

export const dynamic = "force-dynamic";

const NO_STORE = { "Cache-Control": "no-store" };
/** A database that has gone silent would otherwise hold the answer for minutes. */
const PATIENCE_MS = 5_000;

async function giveUp(signal: AbortSignal): Promise<never> {
  await sleep(PATIENCE_MS, undefined, { signal });
  throw new Error(`The database did not answer within ${PATIENCE_MS} ms.`);
}

/** Readiness. It needs no sign-in, so it says nothing but whether the database answers. */
export async function GET(): Promise<Response> {
  const finished = new AbortController();
  try {
    const reading = database().project.findFirst({ select: { id: true } });
    await Promise.race([reading, giveUp(finished.signal)]);
    return Response.json({ status: "ok" }, { headers: NO_STORE });
  } catch (err) {
    log.error({ err }, "The health check could not read the database");
    return Response.json({ status: "unavailable" }, { status: 503, headers: NO_STORE });
  } finally {
    finished.abort();
  }
}
