// Next answers two kinds of bad request with a 500 before any route of ours has seen them. These
// are turned into the nearest request that it can route, which our routes then refuse in words.
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

function makeRoutable(request: IncomingMessage): void {
  // The web's Request class, which Next builds for every route, forbids this method.
  if (request.method === "TRACE") request.method = "OPTIONS";
  request.url = request.url?.replace(/^[^?]*/, (path) => {
    return isDecodable(path) ? path : path.replaceAll("%", "%25");
  });
}

/** Node announces each request here before it hands it to the server's listener. */
export function watchForUnroutableRequests(): void {
  subscribe("http.server.request.start", (message) => {
    makeRoutable((message as { request: IncomingMessage }).request);
  });
}
