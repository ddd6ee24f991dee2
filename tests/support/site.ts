// Sites on loopback. The browser tests use this file too, so it leaves vitest alone.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export type Route =
  | string
  | { status?: number; headers?: Record<string, string>; body?: string | Uint8Array }
  | ((request: IncomingMessage, response: ServerResponse) => void);

export interface Site {
  port: number;
  origin: string;
  /** As an administrator would allow it. */
  host: string;
  /** By path. A string is an HTML page. Change it to change the site. */
  routes: Record<string, Route>;
  /** Paths with their queries, in the order asked for. */
  requests: string[];
  close: () => void;
}

export function htmlPage(title: string, body = "", links: string[] = []): string {
  const anchors = links.map((href) => `<a href="${href}">More</a>`).join(" ");
  return `<!doctype html><title>${title}</title><h1>${title}</h1><p>${body}</p><p>${anchors}</p>`;
}

export function redirectTo(location: string): Route {
  return { status: 302, headers: { location } };
}

export async function serveSite(routes: Site["routes"] = {}): Promise<Site> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    const route = routes[request.url!.split("?")[0]!] ?? { status: 404 };
    if (typeof route === "function") return route(request, response);
    const { status = 200, headers, body } = typeof route === "string" ? { body: route } : route;
    response.writeHead(status, { "content-type": "text/html", ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const host = `127.0.0.1:${port}`;
  const close = (): void => server.close().closeAllConnections();
  return { port, host, origin: `http://${host}`, routes, requests, close };
}

/** A route that answers as SearXNG does, with the addresses that `find` gives for a query. */
export function searxng(find: (query: string) => string[]): Route {
  return (request, response) => {
    const query = new URLSearchParams(request.url!.split("?")[1]).get("q")!;
    const results = find(query).map((url) => ({ url, title: `Title of ${url}`, content: query }));
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ query, results, unresponsive_engines: [] }));
  };
}
