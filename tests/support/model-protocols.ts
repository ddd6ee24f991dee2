// The bodies of OpenAI's Chat Completions and Anthropic's Messages, as their references give them.

type Content = string | { type: string; text: string }[];

export interface RequestBody extends Record<string, unknown> {
  model: string;
  messages: { role: string; content: Content }[];
  system?: Content;
  tools?: { name: string }[];
  response_format?: { type: string; json_schema?: { schema: unknown; strict: boolean } };
}

export interface Said {
  text: string;
  ending?: "cut-off" | "refused";
}

const SCRIPTED_TOKENS = { input: 120, output: 30 };

function textOf(content: Content): string {
  return typeof content === "string" ? content : content.map(({ text }) => text).join("");
}

export function messagesOf({ system, messages }: RequestBody): { role: string; content: string }[] {
  const all = system === undefined ? messages : [{ role: "system", content: system }, ...messages];
  return all.map(({ role, content }) => ({ role, content: textOf(content) }));
}

export function openAiReply({ text, ending }: Said, { model }: RequestBody): object {
  const { input, output } = SCRIPTED_TOKENS;
  const words =
    ending === "refused" ? { content: null, refusal: text } : { content: text, refusal: null };
  return {
    id: "chatcmpl-1",
    object: "chat.completion",
    created: 1_700_000_000,
    model,
    choices: [
      {
        index: 0,
        message: { role: "assistant", ...words },
        finish_reason: ending === "cut-off" ? "length" : "stop",
      },
    ],
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  };
}

function objectIn(text: string): unknown {
  try {
    return text.startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** A model with no structured output of its own is made to call a tool, whose input is the JSON. */
export function anthropicReply({ text, ending }: Said, { model, tools }: RequestBody): object {
  const tool = tools?.[0];
  const input = tool && objectIn(text);
  const block = input
    ? { type: "tool_use", id: "toolu_1", name: tool?.name, input }
    : { type: "text", text };
  const stopReasons = { "cut-off": "max_tokens", refused: "refusal" };
  const usualReason = input ? "tool_use" : "end_turn";
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model,
    content: text === "" ? [] : [block],
    stop_reason: ending === undefined ? usualReason : stopReasons[ending],
    stop_sequence: null,
    usage: { input_tokens: SCRIPTED_TOKENS.input, output_tokens: SCRIPTED_TOKENS.output },
  };
}
