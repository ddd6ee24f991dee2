import { format, stripVTControlCharacters } from "node:util";
import { log } from "@/lib/platform/log";
import { onRequest } from "./requests";

/** Whoever reads such a link in a log could use it. */
const ONE_TIME_LINK = /\/(setup|invitation|reset)\/.*/;

/** The query is left out, since it may hold what someone searched for, or a sign-on's code. */
function loggedPath(url: string): string {
  return url.replace(/\?.*/, "").replace(ONE_TIME_LINK, "/$1/[token]");
}

/** One line a request: a warning if the server failed it, and otherwise only for debugging. */
export function logRequests(): void {
  onRequest(({ request, response }) => {
    const { method, url = "" } = request;
    const start = performance.now();
    response.once("close", () => {
      const status = response.headersSent ? response.statusCode : null;
      const ms = Math.round(performance.now() - start);
      const level = status !== null && status >= 500 ? "warn" : "debug";
      const outcome = response.writableFinished ? "was answered" : "was cut short";
      log[level]({ method, path: loggedPath(url), status, ms }, `A request ${outcome}`);
    });
  });
}

/** Next and other libraries report to the console, over many lines and in colour. */
export function logConsoleOutput(): void {
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]): void => {
      const err = parts.find((part) => part instanceof Error);
      const words = parts.map((part) => (part instanceof Error ? part.message : part));
      log[level]({ err }, stripVTControlCharacters(format(...words)).trim());
    };
  }
}
