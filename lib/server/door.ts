import type { Caller } from "@/lib/features/people/caller";
import { log } from "@/lib/platform/log";
import { isOutage, UNAVAILABLE } from "@/lib/platform/outage";
import { found, isRefusal, Refusal, REFUSAL_STATUS } from "@/lib/platform/refusal";
import { isInputError } from "@/lib/text/input-error";
import { requireSameOrigin } from "./origin";
import { discardRest } from "./request-body";
import { currentCaller } from "./session";

export type AnyUseCase<Output = unknown> = (caller: Caller, input: never) => Promise<Output>;

export function lookUp<Entry>(table: Record<string, Entry>, name: string): Entry {
  return found(Object.hasOwn(table, name) ? table[name] : undefined, "address");
}

function failure(error: unknown): Response {
  if (isRefusal(error)) {
    const { code, message } = error;
    return Response.json({ code, message }, { status: REFUSAL_STATUS[code] });
  }
  if (isInputError(error)) {
    return Response.json({ code: "invalid", message: error.message }, { status: 400 });
  }
  log.error({ err: error }, "A request failed");
  if (isOutage(error)) {
    return Response.json({ code: "unavailable", message: error.message }, UNAVAILABLE);
  }
  const message = "The server could not do this, and nothing was changed. Try again.";
  return Response.json({ code: "failed", message }, { status: 500 });
}

/** For a route that needs no sign-in. It checks a write's origin and turns errors into answers. */
export async function respondToAnyone(
  request: Request,
  answer: () => Promise<Response>,
): Promise<Response> {
  try {
    if (request.method !== "GET") requireSameOrigin(request);
    return await answer();
  } catch (error) {
    await discardRest(request);
    return failure(error);
  }
}

export function respond(
  request: Request,
  answer: (caller: Caller) => Promise<Response>,
): Promise<Response> {
  return respondToAnyone(request, async () => {
    const caller = await currentCaller();
    if (!caller) throw new Refusal("signed-out", "Your sign-in has ended. Sign in again.");
    return answer(caller);
  });
}
