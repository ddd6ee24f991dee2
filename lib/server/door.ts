import type { Caller } from "@/lib/features/people/caller";
import { log } from "@/lib/platform/log";
import { found, isRefusal, Refusal, REFUSAL_STATUS } from "@/lib/platform/refusal";
import { isInputError } from "@/lib/text/input-error";
import { requireSameOrigin } from "./origin";
import { currentCaller } from "./session";

/** Room for the largest distillate that the editor can send, escaped as JSON. */
const MAX_JSON_BYTES = 12 * 1024 * 1024;

export type AnyUseCase<Output = unknown> = (caller: Caller, input: never) => Promise<Output>;

export function lookUp<Entry>(table: Record<string, Entry>, name: string): Entry {
  return found(Object.hasOwn(table, name) ? table[name] : undefined, "address");
}

export async function readJson(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bodyOf(request)) {
    size += chunk.length;
    if (size > MAX_JSON_BYTES) throw new Refusal("too-large", "This is too much text to save.");
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString("utf8"));
  } catch {
    throw new Refusal("invalid", "The request is not JSON.");
  }
}

export async function* bodyOf(request: Request): AsyncIterable<Uint8Array> {
  const reader = request.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal("invalid", "The connection dropped before the request had arrived.");
    });
    if (done) return;
    yield value;
  }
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
