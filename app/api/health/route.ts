import { database } from "@/lib/platform/database/client";
import { log } from "@/lib/platform/log";

export const dynamic = "force-dynamic";

const NO_STORE = { "Cache-Control": "no-store" };

/** Needs no sign-in, so it says nothing but whether the database answers. */
export async function GET(): Promise<Response> {
  try {
    await database().project.findFirst({ select: { id: true } });
    return Response.json({ status: "ok" }, { headers: NO_STORE });
  } catch (err) {
    log.error({ err }, "The health check could not read the database");
    return Response.json({ status: "unavailable" }, { status: 503, headers: NO_STORE });
  }
}
