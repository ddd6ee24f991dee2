import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage, Server, ServerResponse } from "node:http";

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  server: Server;
}

/** Next keeps its HTTP server to itself, but Node announces each request before Next sees it. */
export function onRequest(listener: (exchange: Exchange) => void): void {
  subscribe("http.server.request.start", (message) => listener(message as Exchange));
}
