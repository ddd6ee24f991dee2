import type { ModelSettings } from "@/lib/models/settings";

/** As the settings page and its messages call them. */
export const MODEL_FIELD_NAMES: Record<keyof ModelSettings, string> = {
  provider: "Kind of server",
  model: "Model",
  url: "Address",
  key: "Key",
  contextTokens: "Context, in tokens",
  replyTokens: "Longest reply, in tokens",
  timeoutSeconds: "Seconds for one call",
  concurrency: "Calls at a time",
  maxCalls: "Calls in one run",
  format: "Form of reply",
};
