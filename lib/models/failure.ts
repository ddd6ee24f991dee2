import type { ModelSettings } from "./settings";

/** A request that got no reply from the model. */
export interface Failure {
  kind: "passing" | "timed-out" | "too-long" | "refused" | "rejected";
  /** For a person. Holds no key. */
  message: string;
  /** The server's own words, where they may name a part of the request that it does not take. */
  complaint?: string;
  /** How long the server asks us to wait. */
  waitMs?: number;
}

export interface ErrorResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
}

const TOO_LONG =
  /context.?(length|size|window|limit)|(prompt|input) is too long|maximum model length|too many (input )?tokens/i;
const NO_CREDIT = /insufficient_quota|billing_error|credit balance|spend_limit/i;
const FILTERED = /content_filter|content_policy_violation/i;
const PASSING_STATUSES = [408, 409, 429];
const NOT_IMPLEMENTED = 501;
const LONGEST_QUOTATION = 300;

/** Servers echo a wrong key, whole or with its middle starred out. */
export function withoutKey(text: string, { key }: ModelSettings): string {
  const hidden = key === undefined ? text : text.replaceAll(key, "[key]");
  return hidden.replace(/[\w-]{0,20}\*{4,}[\w-]*/g, "[key]");
}

/** The message of an error, from wherever this server keeps it. */
function messageIn(body: string): string {
  try {
    const json = JSON.parse(body) as Record<string, unknown>;
    const error = json.error as { message?: unknown } | undefined;
    const places = [error?.message, error, json.message, json.detail];
    return places.find((place) => typeof place === "string") ?? body;
  } catch {
    // A proxy's page says nothing that its status does not.
    return /^\s*</.test(body) ? "" : body;
  }
}

/** `Retry-After` is seconds or a date (RFC 9110), and OpenAI adds a finer header of its own. */
function requestedWait(headers: Record<string, string>): number | undefined {
  const exact = Number(headers["retry-after-ms"]);
  if (exact >= 0) return exact;
  const after = headers["retry-after"] ?? "";
  const wait = /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function adviceFor(status: number, { model, url }: ModelSettings): string {
  if (status < 400) return " Text is never sent on to another address: set the final one.";
  if (status === 403) return ` Check that the key may use ${model}.`;
  if (status === 404) return ` Check the address, ${url}, and the model's name, ${model}.`;
  return "";
}

export function failureOf(response: ErrorResponse, settings: ModelSettings): Failure {
  const { status, headers, body } = response;
  if (status === 401) {
    const fault = settings.key === undefined ? "needs a key" : "does not accept the key";
    return { kind: "rejected", message: `The model's server ${fault} (HTTP 401).` };
  }
  const said = withoutKey(messageIn(body), settings).replace(/\s+/g, " ").trim();
  const quotation = said === "" ? "" : `: "${said.slice(0, LONGEST_QUOTATION)}"`;
  const message = `The model's server answered HTTP ${status}${quotation}.`;

  if (status === 402 || NO_CREDIT.test(body)) {
    return { kind: "rejected", message: `${message} Check the account's credit and limits.` };
  }
  if (PASSING_STATUSES.includes(status)) {
    return { kind: "passing", message, waitMs: requestedWait(headers) };
  }
  if (status === 413 || TOO_LONG.test(body)) return { kind: "too-long", message };
  if (FILTERED.test(body)) return { kind: "refused", message };
  if (status >= 500 && status !== NOT_IMPLEMENTED) {
    return { kind: "passing", message, complaint: said, waitMs: requestedWait(headers) };
  }
  return { kind: "rejected", message: message + adviceFor(status, settings), complaint: said };
}
