// Next answers a rare method, or a path that does not decode, with a bare 400 or 500 before any route
// has seen it. For the API these become the nearest request that it can route, to be refused in words.
import type { IncomingMessage } from "node:http";
import { onRequest } from "@/lib/platform/server/requests";
import { API_PATHS } from "./api/paths";

const ROUTED_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

function makeRoutable(request: IncomingMessage): void {
  if (!request.url?.startsWith(`${API_PATHS.rest}/`)) return;
  if (!ROUTED_METHODS.includes(request.method ?? "")) request.method = "OPTIONS";
  request.url = request.url.replace(/^[^?]*/, (path) => {
    return isDecodable(path) ? path : path.replaceAll("%", "%25");
  });
}

export function watchForUnroutableRequests(): void {
  onRequest(({ request }) => makeRoutable(request));
}
