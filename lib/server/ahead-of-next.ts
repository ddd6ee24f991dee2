// Next takes longer to route a request than most of the pages' calls take to answer, and a team at work
// makes over a hundred a second. So the server answers those itself, as their routes would have.
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { log } from "@/lib/platform/log";
import { onRequest } from "@/lib/platform/server/requests";
import type { Answer } from "./door";
import { headerOf } from "./incoming";
import { answerCall, answerPulse, answerUpload } from "./page-calls";
import { SECURITY_HEADERS } from "./security-headers.mjs";

const CALL = /^\/api\/app\/(\w+)$/;

/** Anything shorter arrives in one round trip anyway. */
const COMPRESSED_FROM_BYTES = 12_000;

function answerTo(request: IncomingMessage): Promise<Answer> | null {
  const { method, url = "" } = request;
  const [path = ""] = url.split("?", 1);
  const query = new URLSearchParams(url.slice(path.length));
  if (method === "GET" && path === "/api/pulse") return answerPulse(request, query);
  if (method === "PUT" && path === "/api/upload") return answerUpload(request, query);
  const useCase = method === "POST" ? CALL.exec(path)?.[1] : undefined;
  return useCase ? answerCall(request, useCase) : null;
}

function send(response: ServerResponse, { body, status, headers }: Answer): void {
  let bytes: Buffer = Buffer.from(JSON.stringify(body));
  const takesGzip = headerOf(response.req, "accept-encoding")?.includes("gzip");
  if (takesGzip && bytes.length >= COMPRESSED_FROM_BYTES) {
    // At this level it takes less time than handing it to another thread would.
    bytes = gzipSync(bytes, { level: 1 });
    response.setHeader("Content-Encoding", "gzip");
  }
  response.writeHead(status, {
    "Content-Type": "application/json",
    "Content-Length": bytes.length,
    ...SECURITY_HEADERS,
    ...headers,
  });
  response.end(bytes);
}

export function standAheadOf(server: Server): void {
  const nextsListeners = server.listeners("request") as RequestListener[];
  server.removeAllListeners("request");
  server.on("request", (request, response) => {
    const answer = answerTo(request);
    if (!answer) {
      for (const listener of nextsListeners) listener.call(server, request, response);
      return;
    }
    answer
      .then((ready) => send(response, ready))
      .catch((err: unknown) => {
        log.error({ err }, "An answer could not be sent");
        response.destroy();
      });
  });
}

/** Next's server is first seen with its first request. */
export function answerPageCallsAheadOfNext(): void {
  const known = new WeakSet<Server>();
  onRequest(({ server }) => {
    if (known.has(server)) return;
    known.add(server);
    standAheadOf(server);
  });
}
