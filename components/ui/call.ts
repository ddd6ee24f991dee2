import type { RefusalCode } from "@/lib/platform/refusal";
import type { InputOf, OutputOf, UseCaseName } from "@/lib/server/use-cases";

export class CallError extends Error {
  constructor(
    readonly code: RefusalCode | "offline" | "unavailable" | "failed",
    message: string,
  ) {
    super(message);
  }
}

const OFFLINE = "The server could not be reached. What you typed is still here: try again.";

export function toCallError(error: unknown): CallError {
  if (error instanceof CallError) return error;
  return new CallError("failed", "Something went wrong on this page. Reload it and try again.");
}

/** Resolves only once the server has answered that it is done. */
export async function send<Output>(address: string, request: RequestInit): Promise<Output> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(address, request);
    body = await response.json();
  } catch {
    throw new CallError("offline", OFFLINE);
  }
  if (response.ok) return body as Output;
  const { code, message } = body as Pick<CallError, "code" | "message">;
  throw new CallError(code, message);
}

export function postJson<Output>(address: string, input: unknown): Promise<Output> {
  return send(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(input ?? {}),
  });
}

export function call<Name extends UseCaseName>(
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  return postJson(`/api/app/${name}`, input);
}

/** Not `crypto.randomUUID`, which browsers withhold from a team served over plain HTTP. */
export function newRequestId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
