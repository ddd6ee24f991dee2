import { z } from "zod";
import { InputError } from "@/lib/text/input-error";
import { wholeNumber } from "@/lib/text/whole-number";

export const PROVIDERS = ["openai-compatible", "anthropic"] as const;

/** From the strictest to the loosest: the server holds a reply to the schema, to JSON, to nothing. */
export const REPLY_FORMATS = ["schema", "json", "text"] as const;
export type ReplyFormat = (typeof REPLY_FORMATS)[number];

const ANTHROPIC_URL = "https://api.anthropic.com/v1";
const URL_ADVICE = "must be the server's address, such as http://127.0.0.1:11434/v1";

function isWebAddress(text: string): boolean {
  return URL.canParse(text) && ["http:", "https:"].includes(new URL(text).protocol);
}

/** The address is shown to people, so it may hold nothing that could be a secret. */
function isBare(text: string): boolean {
  const { username, password, search, hash } = new URL(text);
  return username + password + search + hash === "";
}

/** People paste a server's home or one of its endpoints as often as the base between them. */
function baseOf(text: string): string {
  const { origin, pathname } = new URL(text);
  const path = pathname.replace(/\/+$/, "").replace(/\/(chat\/completions|messages)$/, "");
  return origin + (pathname === "/" ? "/v1" : path);
}

const fields = z.object({
  provider: z.enum(PROVIDERS, `must be ${PROVIDERS.join(" or ")}`).default("openai-compatible"),
  model: z.string("must name the model").trim().min(1, "must name the model"),
  url: z
    .string()
    .trim()
    .refine(isWebAddress, { error: URL_ADVICE, abort: true })
    .refine(isBare, "must hold no password, query or fragment; the key has a setting of its own")
    .transform(baseOf)
    .optional(),
  key: z
    .string()
    .trim()
    // A header that cannot be sent would be repeated, key and all, in the error.
    .regex(/^[\x21-\x7e]+$/, "must be printable ASCII with no spaces; copy it again")
    .optional(),
  timeoutSeconds: wholeNumber(1, 7_200).default(300),
  concurrency: wholeNumber(1, 64).default(2),
  /** The budget of one run. Repairs and retries count. */
  maxCalls: wholeNumber(1, 100_000).default(200),
  contextTokens: wholeNumber(1_024, 10_000_000).default(16_384),
  replyTokens: wholeNumber(64, 1_000_000).optional(),
  /** The strictest format to try. */
  format: z.enum(REPLY_FORMATS, `must be one of ${REPLY_FORMATS.join(", ")}`).default("schema"),
});

export const modelSettingsSchema = fields.transform((given, context) => {
  function refuse(field: keyof typeof given, message: string): never {
    context.addIssue({ code: "custom", path: [field], message });
    return z.NEVER;
  }
  const isAnthropic = given.provider === "anthropic";
  const url = given.url ?? (isAnthropic ? ANTHROPIC_URL : undefined);
  if (url === undefined) return refuse("url", URL_ADVICE);
  if (isAnthropic && given.key === undefined) return refuse("key", "is needed for Anthropic");

  const replyTokens = given.replyTokens ?? Math.min(4_096, Math.floor(given.contextTokens / 4));
  if (replyTokens > given.contextTokens / 2) {
    return refuse("replyTokens", `must be at most half the context of ${given.contextTokens}`);
  }
  return { ...given, url, replyTokens };
});

export type ModelSettings = z.output<typeof modelSettingsSchema>;

export const VARIABLES = {
  provider: "QUOTEGATE_MODEL_PROVIDER",
  model: "QUOTEGATE_MODEL",
  url: "QUOTEGATE_MODEL_URL",
  key: "QUOTEGATE_MODEL_KEY",
  timeoutSeconds: "QUOTEGATE_MODEL_TIMEOUT_SECONDS",
  concurrency: "QUOTEGATE_MODEL_CONCURRENCY",
  maxCalls: "QUOTEGATE_MODEL_MAX_CALLS",
  contextTokens: "QUOTEGATE_MODEL_CONTEXT",
  replyTokens: "QUOTEGATE_MODEL_REPLY_TOKENS",
  format: "QUOTEGATE_MODEL_FORMAT",
} as const satisfies Record<keyof ModelSettings, string>;

/**
 * Null when no model is configured. Other programs' variables, such as OPENAI_API_KEY, are never
 * read: text must not leave the machine because of a key that happens to be there.
 */
export function settingsFromEnvironment(
  environment: Record<string, string | undefined> = process.env,
): ModelSettings | null {
  const given: Record<string, string> = {};
  for (const [field, variable] of Object.entries(VARIABLES)) {
    // Container tools pass an unset variable as an empty one.
    const value = environment[variable]?.trim();
    if (value) given[field] = value;
  }
  if (given.model === undefined && given.url === undefined) return null;

  const result = modelSettingsSchema.safeParse(given);
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => `${VARIABLES[path[0] as keyof ModelSettings]} ${message}.`,
  );
  throw new InputError(faults.join(" "));
}

/** Where text will go, for a person to read before it does. */
export function describeDestination({ model, url }: Pick<ModelSettings, "model" | "url">): string {
  const { hostname, origin, protocol } = new URL(url);
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) {
    return `${model} at ${origin}, on this machine`;
  }
  return `${model} at ${origin}, over the network${protocol === "http:" ? ", unencrypted" : ""}`;
}
