// A model's server on loopback. It needs no test runner, so browser tests use it too.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import {
  anthropicReply,
  messagesOf,
  openAiReply,
  type RequestBody,
  type Said,
} from "./model-protocols";

export interface ScriptedRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: RequestBody;
  /** The same for both protocols, with the system's first. */
  messages: { role: string; content: string }[];
  /** The prompt's data, parsed. */
  data: unknown;
}

/** What the server does with one request. */
export type Turn =
  | Said
  | { json: unknown }
  | { status: number; body?: unknown; headers?: Record<string, string> }
  | { connection: "hang" | "drop" };

/** A list is played in order; past its end the server answers 400, which fails the run. */
export type Script = Turn[] | ((request: ScriptedRequest, index: number) => Turn | Promise<Turn>);

export interface ScriptedServer {
  url: string;
  requests: ScriptedRequest[];
  stop: () => void;
}

const OUT_OF_TURNS: Turn = { status: 400, body: { error: { message: "The script has ended." } } };
const REPLIES = new Map([
  ["/v1/chat/completions", openAiReply],
  ["/v1/messages", anthropicReply],
]);

function play(turn: Turn, request: ScriptedRequest, response: ServerResponse): void {
  if ("connection" in turn) {
    if (turn.connection === "drop") response.destroy();
    return;
  }
  if ("status" in turn) {
    const { status, headers, body = "" } = turn;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
    return;
  }
  const said = "json" in turn ? { text: JSON.stringify(turn.json) } : turn;
  const body = REPLIES.get(request.path)?.(said, request.body);
  play({ status: body === undefined ? 404 : 200, body }, request, response);
}

export async function startScriptedServer(script: Script, port = 0): Promise<ScriptedServer> {
  const requests: ScriptedRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const body = (await json(incoming)) as RequestBody;
    const messages = messagesOf(body);
    const data: unknown = JSON.parse(messages[1]!.content);
    const request = { path: incoming.url!, headers: incoming.headers, body, messages, data };
    const index = requests.push(request) - 1;
    const turn = Array.isArray(script) ? script[index] : await script(request, index);
    play(turn ?? OUT_OF_TURNS, request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { url, requests, stop: () => server.close().closeAllConnections() };
}
