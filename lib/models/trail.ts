import { z } from "zod";
import { REPLY_FORMATS } from "./settings";

const messageSchema = z.object({
  role: z.enum(["system", "user", "assistant"]),
  content: z.string(),
});

const replySchema = z.object({
  /** As the model wrote it. */
  text: z.string(),
  ending: z.enum(["complete", "cut-off", "refused"]),
  /** Null where the server does not count. */
  inputTokens: z.number().nullable(),
  outputTokens: z.number().nullable(),
});

/** One request to a model's server, and what came of it. Plain JSON, to be stored as it is. */
export const modelCallSchema = z.object({
  /** The same question to the same model has the same fingerprint, which is how a run resumes. */
  fingerprint: z.string(),
  prompt: z.object({ name: z.string(), version: z.number() }),
  model: z.string(),
  /** 1 for the question itself, 2 for its first repair. */
  attempt: z.number(),
  /** How often this attempt had been sent before, and got no reply. */
  retry: z.number(),
  startedAt: z.string(),
  milliseconds: z.number(),
  format: z.enum(REPLY_FORMATS),
  messages: z.array(messageSchema),
  reply: replySchema.nullable(),
  /** Why there was no reply, or what was wrong with it. Empty when it was accepted. */
  problems: z.array(z.string()),
});

export type Message = z.infer<typeof messageSchema>;
export type Reply = z.infer<typeof replySchema>;
export type ModelCall = z.infer<typeof modelCallSchema>;
