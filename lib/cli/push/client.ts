import { setTimeout as wait } from "node:timers/promises";
import { printNotes } from "@/lib/cli/output";
import { codeOf, messageOf } from "@/lib/platform/errors";
import type { List } from "@/lib/server/api/cursor";
import { API_PATHS } from "@/lib/server/api/paths";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";

const ATTEMPTS = 4;
const FIRST_PAUSE_SECONDS = 0.25;
const LONGEST_PAUSE_SECONDS = 120;

/** What a proxy answers while the server behind it restarts. */
const PASSING_FAULTS = [502, 503, 504];

interface Sending {
  method?: "POST" | "PUT";
  json?: object;
  bytes?: Uint8Array;
  idempotencyKey?: string;
}

/** Zero unless the answer asks for the request to be sent again later. */
function secondsToWait({ status, headers }: Response): number {
  if (status !== 429 && status !== 409) return 0;
  return Math.min(Number(headers.get("retry-after")) || 0, LONGEST_PAUSE_SECONDS);
}

/** Speaks to one server's REST API. Whatever it sends is safe to repeat, so it tries again. */
export class ApiClient {
  constructor(
    private readonly server: string,
    private readonly token: string,
  ) {}

  async ask<Answer>(path: string, sending: Sending = {}): Promise<Answer> {
    const response = await this.persist(path, sending);
    const { ok, status, headers } = response;
    const type = headers.get("content-type") ?? "";
    if (ok && type.startsWith("application/json")) return (await response.json()) as Answer;
    if (type.startsWith("application/problem+json")) {
      const { detail } = (await response.json()) as { detail: string };
      throw new InputError(`The server refused: ${detail}`);
    }
    const location = headers.get("location");
    const advice = location
      ? `It leads on to ${location}. Give the server’s own address.`
      : "Check the address, and any proxy in front of the server.";
    throw new InputError(`${this.server} did not answer as Quotegate does (${status}). ${advice}`);
  }

  async all<Item>(path: string): Promise<Item[]> {
    let page = await this.ask<List<Item>>(path);
    const items = page.items;
    while (page.next_cursor !== null) {
      page = await this.ask<List<Item>>(`${path}?cursor=${page.next_cursor}`);
      items.push(...page.items);
    }
    return items;
  }

  private async persist(path: string, sending: Sending): Promise<Response> {
    for (let attempt = 1; ; attempt += 1) {
      const isLast = attempt === ATTEMPTS;
      const response = await this.send(path, sending).catch((error: unknown) => {
        if (isLast) throw this.unreachable(error);
        return null;
      });
      const asked = response ? secondsToWait(response) : 0;
      const isFinal = response && asked === 0 && !PASSING_FAULTS.includes(response.status);
      if (response && (isFinal || isLast)) return response;

      await response?.body?.cancel();
      if (asked > 0) printNotes([`Waiting ${plural(asked, "second")}, as the server asks.`]);
      await wait(1000 * (asked || FIRST_PAUSE_SECONDS * 2 ** (attempt - 1)));
    }
  }

  private send(path: string, { method, json, bytes, idempotencyKey }: Sending): Promise<Response> {
    const headers = new Headers({ Authorization: `Bearer ${this.token}` });
    if (json) headers.set("Content-Type", "application/json");
    if (bytes) headers.set("Content-Type", "application/octet-stream");
    if (idempotencyKey) headers.set("Idempotency-Key", idempotencyKey);
    const body = bytes ? new Uint8Array(bytes) : json && JSON.stringify(json);
    // Following a redirect would send the files somewhere that nobody named.
    return fetch(this.server + API_PATHS.rest + path, {
      method,
      headers,
      body,
      redirect: "manual",
    });
  }

  private unreachable(error: unknown): InputError {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const reason = codeOf(cause) ?? messageOf(cause);
    return new InputError(
      `${this.server} could not be reached (${reason}). Check the address, and that the server is running.`,
    );
  }
}
