import { signedOut } from "@/lib/features/people/account";
import type { Caller } from "@/lib/features/people/caller";
import { log } from "@/lib/platform/log";
import { isOutage, UNAVAILABLE } from "@/lib/platform/outage";
import { found, isRefusal, REFUSAL_STATUS } from "@/lib/platform/refusal";
import { isInputError } from "@/lib/text/input-error";
import { headerOf, type Incoming } from "./incoming";
import { requireSameOrigin } from "./origin";
import { discardRest } from "./request-body";
import { callerWith } from "./session-cookie";

export type AnyUseCase<Output = unknown> = (caller: Caller, input: never) => Promise<Output>;

export function lookUp<Entry>(table: Record<string, Entry>, name: string): Entry {
  return found(Object.hasOwn(table, name) ? table[name] : undefined, "address");
}

/** An answer in JSON that is yet to be sent. */
export interface Answer {
  body: unknown;
  status: number;
  headers?: Record<string, string>;
}

function failure(error: unknown): Answer {
  if (isRefusal(error)) {
    const { code, message } = error;
    return { body: { code, message }, status: REFUSAL_STATUS[code] };
  }
  if (isInputError(error))
    return { body: { code: "invalid", message: error.message }, status: 400 };
  log.error({ err: error }, "A request failed");
  if (isOutage(error)) {
    return { body: { code: "unavailable", message: error.message }, ...UNAVAILABLE };
  }
  const message = "The server could not do this, and nothing was changed. Try again.";
  return { body: { code: "failed", message }, status: 500 };
}

export function toResponse({ body, ...init }: Answer): Response {
  return Response.json(body, init);
}

/** Checks a write's origin, and turns errors into answers. */
export async function guarded<Result>(
  request: Incoming,
  work: () => Promise<Result>,
): Promise<Result | Answer> {
  try {
    if (request.method !== "GET") requireSameOrigin(request);
    return await work();
  } catch (error) {
    await discardRest(request);
    return failure(error);
  }
}

export function callerOf(request: Incoming): Promise<Caller | null> {
  return callerWith(headerOf(request, "cookie"));
}

export async function signedInCaller(request: Incoming): Promise<Caller> {
  const caller = await callerOf(request);
  if (!caller) throw signedOut();
  return caller;
}

/** For a route that needs no sign-in. */
export async function respondToAnyone(
  request: Request,
  answer: () => Promise<Response>,
): Promise<Response> {
  const answered = await guarded(request, answer);
  return answered instanceof Response ? answered : toResponse(answered);
}

export function respond(
  request: Request,
  answer: (caller: Caller) => Promise<Response>,
): Promise<Response> {
  return respondToAnyone(request, async () => answer(await signedInCaller(request)));
}
