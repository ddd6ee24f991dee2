import type { IncomingMessage } from "node:http";

/** A request as Next hands it to a route, or as Node received it. */
export type Incoming = Request | IncomingMessage;

/** Not `instanceof Request`, which would have Node load its whole fetch library. */
export function isFromNode(request: Incoming): request is IncomingMessage {
  return "rawHeaders" in request;
}

/** `name` is in lower case. */
export function headerOf(request: Incoming, name: string): string | null {
  if (!isFromNode(request)) return request.headers.get(name);
  return request.headers[name]?.toString() ?? null;
}
