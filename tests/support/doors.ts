// A token, and both doors that it opens. Requests go to the handlers themselves, over no network.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { TokenCaller } from "@/lib/features/people/caller";
import type { TokenRole } from "@/lib/features/projects/tokens/roles";
import { respondToMcp } from "@/lib/server/api/mcp";
import { placeOf } from "@/lib/server/api/operation";
import { OPERATIONS } from "@/lib/server/api/operations";
import { API_PATHS } from "@/lib/server/api/paths";
import { respondToRest } from "@/lib/server/api/rest";
import { runJobs, type Person } from "./project";
import type { Files } from "./upload";

export const ORIGIN = "http://127.0.0.1";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- A test reads an answer as a client would: untyped.
export type Json = any;

export type Input = Record<string, unknown>;

export function rest(path: string, init: RequestInit = {}, secret?: string): Promise<Response> {
  const headers = new Headers(init.headers);
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  return respondToRest(new Request(ORIGIN + API_PATHS.rest + path, { ...init, headers }));
}

/** Puts each field where the operation takes it. `bytes` is the body of one that takes bytes. */
function requestFor(name: string, { bytes, ...input }: Input, key?: string): [string, RequestInit] {
  const operation = OPERATIONS.find((each) => each.name === name)!;
  const inPlace = (place: string) =>
    Object.entries(input).filter(([field]) => placeOf(operation, field) === place);
  const path = operation.path.replace(/\{(\w+)\}/g, (_, field) => {
    return encodeURIComponent(String(input[field]));
  });
  const query = new URLSearchParams(inPlace("query") as string[][]);
  const { method } = operation;
  const json = method === "POST" ? JSON.stringify(Object.fromEntries(inPlace("body"))) : undefined;
  const headers = { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) };
  return [`${path}?${query}`, { method, headers, body: (bytes as string) ?? json }];
}

export function inline(files: Files) {
  return Object.entries(files).map(([path, content]) => {
    if (typeof content === "string") return { path, content };
    return { path, content: Buffer.from(content).toString("base64"), encoding: "base64" };
  });
}

export function holderOf(secret: string) {
  const send = (name: string, input: Input = {}, key?: string) =>
    rest(...requestFor(name, input, key), secret);

  /** The answer's JSON. A problem is thrown. */
  async function ask(name: string, input?: Input, key?: string): Promise<Json> {
    const response = await send(name, input, key);
    const body = await response.json();
    if (!response.ok) throw Object.assign(new Error(body.detail), body);
    return body;
  }

  async function connect(options?: ConstructorParameters<typeof Client>[1]): Promise<Client> {
    const client = new Client({ name: "test", version: "1" }, options);
    const transport = new StreamableHTTPClientTransport(new URL(API_PATHS.mcp, ORIGIN), {
      requestInit: { headers: { Authorization: `Bearer ${secret}` } },
      fetch: (url, init) => respondToMcp(new Request(url, init)),
    });
    await client.connect(transport);
    return client;
  }

  async function upload(files: Files): Promise<Json> {
    const { id } = await ask("upload_files", { files: inline(files) });
    await runJobs();
    return ask("get_upload", { upload_id: id });
  }

  /** Takes and answers each recheck that is offered. */
  async function recheckAll(verdict = "confirmed", note = "") {
    for (const { id } of (await ask("list_rechecks")).items) {
      const { fingerprint } = await ask("take_recheck", { recheck_id: id });
      await ask("answer_recheck", { recheck_id: id, fingerprint, verdict, note });
    }
  }

  return { secret, send, ask, connect, upload, recheckAll };
}

export type Holder = ReturnType<typeof holderOf> & TokenCaller;

export async function newToken(
  issuer: Person,
  name: string,
  role: TokenRole = "agent",
): Promise<Holder> {
  const { id, secret } = await issuer.issueToken({ name, role });
  return { ...holderOf(secret), tokenActorId: id };
}

/** A tool's structured answer. Its error is thrown. */
export async function useTool(client: Client, name: string, input: Input = {}): Promise<Json> {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
  if (isError) throw new Error((content[0] as { text: string }).text);
  return structuredContent;
}
