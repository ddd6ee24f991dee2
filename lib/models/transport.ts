// The only file that knows the AI SDK. It is loaded on a model's first call.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  APICallError,
  type JSONSchema7,
  type LanguageModelV3,
  type LanguageModelV3CallOptions,
  type LanguageModelV3GenerateResult,
  type LanguageModelV3Message,
} from "@ai-sdk/provider";
import { Agent, fetch as undiciFetch, type RequestInit as UndiciRequestInit } from "undici";
import { plural } from "@/lib/text/plural";
import type { Dialect } from "./dialect";
import { type Failure, failureOf, withoutKey } from "./failure";
import type { ReplySchema } from "./json-schema";
import type { ModelSettings } from "./settings";
import type { Message, Reply } from "./trail";

export interface ModelRequest {
  messages: Message[];
  schema: ReplySchema;
  temperature: number;
}

export type Outcome = { reply: Reply } | { failure: Failure };

/** Node's own fetch gives up after five minutes, whatever time-out was set for a slow model. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** A redirect would carry the text, and Anthropic's key header, to a host that nobody chose. */
function fetchHere(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const options = { ...(init as UndiciRequestInit), dispatcher, redirect: "manual" } as const;
  return undiciFetch(url as string, options) as unknown as Promise<Response>;
}

function languageModel(settings: ModelSettings, { limitField }: Dialect): LanguageModelV3 {
  const server = { baseURL: settings.url, apiKey: settings.key, fetch: fetchHere };
  if (settings.provider === "anthropic") return createAnthropic(server)(settings.model);
  return createOpenAICompatible({
    ...server,
    name: "server",
    supportsStructuredOutputs: true,
    transformRequestBody: ({ max_tokens: _renamed, ...body }) => ({
      ...body,
      [limitField]: settings.replyTokens,
    }),
  })(settings.model);
}

function toSdkMessage({ role, content }: Message): LanguageModelV3Message {
  if (role === "system") return { role, content };
  return { role, content: [{ type: "text", text: content }] };
}

function responseFormat(
  { format }: Dialect,
  schema: ReplySchema,
): LanguageModelV3CallOptions["responseFormat"] {
  if (format === "text") return undefined;
  return { type: "json", schema: format === "schema" ? (schema.json as JSONSchema7) : undefined };
}

function toReply({ content, finishReason, usage }: LanguageModelV3GenerateResult): Reply {
  const endings: Record<string, Reply["ending"]> = {
    length: "cut-off",
    "content-filter": "refused",
  };
  return {
    text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
    ending: endings[finishReason.unified] ?? "complete",
    inputTokens: usage.inputTokens.total ?? null,
    outputTokens: usage.outputTokens.total ?? null,
  };
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCause(error.cause) : error;
}

/** The SDK's errors hold the whole request, so none is passed on, even as a cause. */
function toFailure(error: unknown, settings: ModelSettings): Failure {
  if (APICallError.isInstance(error) && (error.statusCode ?? 0) >= 300) {
    const { statusCode: status = 0, responseHeaders = {}, responseBody = "" } = error;
    return failureOf({ status, headers: responseHeaders, body: responseBody }, settings);
  }
  const cause = rootCause(error);
  if (cause instanceof Error && "code" in cause && typeof cause.code === "string") {
    const reason = withoutKey(cause.code, settings);
    const message = `The connection to ${settings.url} failed (${reason}). Is the server running?`;
    return { kind: "passing", message };
  }
  const message =
    `What answers at ${settings.url} does not speak the ${settings.provider} protocol. ` +
    "Check the address and the provider.";
  return { kind: "rejected", message };
}

/** One request, with no retry. It never throws. */
export async function send(
  settings: ModelSettings,
  dialect: Dialect,
  request: ModelRequest,
  signal: AbortSignal | undefined,
): Promise<Outcome> {
  const timeout = AbortSignal.timeout(settings.timeoutSeconds * 1000);
  try {
    const result = await languageModel(settings, dialect).doGenerate({
      prompt: request.messages.map(toSdkMessage),
      responseFormat: responseFormat(dialect, request.schema),
      temperature: dialect.takesTemperature ? request.temperature : undefined,
      maxOutputTokens: settings.replyTokens,
      providerOptions: { server: { strictJsonSchema: request.schema.isStrict } },
      abortSignal: signal === undefined ? timeout : AbortSignal.any([signal, timeout]),
    });
    return { reply: toReply(result) };
  } catch (error) {
    if (signal?.aborted) return { failure: { kind: "rejected", message: "It was cancelled." } };
    if (!timeout.aborted) return { failure: toFailure(error, settings) };
    const message = `The model gave no reply within ${plural(settings.timeoutSeconds, "second")}.`;
    return { failure: { kind: "timed-out", message } };
  }
}
