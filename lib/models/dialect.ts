import { type ModelSettings, REPLY_FORMATS, type ReplyFormat } from "./settings";

/** What a server will take. No server says so in advance, so it is learnt from their refusals. */
export interface Dialect {
  format: ReplyFormat;
  /** OpenAI's reasoning models take only the second, and many other servers only the first. */
  limitField: "max_tokens" | "max_completion_tokens";
  takesTemperature: boolean;
}

const ABOUT_FORMAT =
  /response.?format|output.?(format|config)|json.?(schema|object|mode)|structured.?output|grammar|guided|tool.?(choice|use)/i;

export function firstDialect({ format }: ModelSettings): Dialect {
  return { format, limitField: "max_tokens", takesTemperature: true };
}

function looserFormat(format: ReplyFormat, { provider }: ModelSettings): ReplyFormat {
  // Anthropic has no mode between a schema and free text.
  if (provider === "anthropic") return "text";
  return REPLY_FORMATS[REPLY_FORMATS.indexOf(format) + 1] ?? "text";
}

/** The change that meets a server's complaint about a request in `sent`, if there is one. */
export function concession(
  sent: Dialect,
  complaint: string,
  settings: ModelSettings,
): Partial<Dialect> | null {
  if (sent.limitField === "max_tokens" && complaint.includes("max_completion_tokens")) {
    return { limitField: "max_completion_tokens" };
  }
  if (sent.takesTemperature && /temperature/i.test(complaint)) return { takesTemperature: false };
  if (sent.format !== "text" && ABOUT_FORMAT.test(complaint)) {
    return { format: looserFormat(sent.format, settings) };
  }
  return null;
}
